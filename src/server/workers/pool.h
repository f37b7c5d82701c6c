/* A thread pool: bounded queues, and workers that start when they are first needed. Each queue is
 * served in order, and has a limit on the workers that it may occupy, so a long one delays only
 * itself. */
#ifndef CARDRULES_SERVER_WORKERS_POOL_H
#define CARDRULES_SERVER_WORKERS_POOL_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/list.h"
#include "server/workers/thread.h"

typedef struct {
    list jobs;
    int waiting, running;
    uint64_t last_turn;
} pool_queue;

/* The caller owns a job, and leaves it alone from pool_submit until `run` has handed it back or
 * pool_withdraw has succeeded. */
typedef struct pool_job {
    void (*run)(struct pool_job *job);
    list link;
    pool_queue *queue;
    bool is_waiting;
} pool_job;

typedef struct {
    const char *name;
    int workers_per_queue;
    int shared_workers; /* the most that all the queues together occupy, reserved workers apart */
    bool has_reserve; /* a queue with no running job may start one, even beyond `shared_workers` */
    int max_running;  /* a limit on all running jobs, reserved workers included; 0 for none */
    int niceness;     /* added to the workers', so that the event loops go first */
} pool_config;

typedef struct {
    pool_config config;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pool_queue *queues;
    size_t queue_count;
    list started; /* jobs that count as running, and that a worker is about to take */
    uint64_t turns;
    atomic_int waiting, running; /* in all the queues */
    atomic_bool closed;
    pthread_t *workers;
    int worker_count;
} pool;

/* Returns false without memory. Call pool_close afterwards, whatever it returns. */
bool pool_open(pool *jobs, pool_config config, size_t queue_count);

typedef enum { POOL_ACCEPTED, POOL_FULL, POOL_NO_THREAD, POOL_CLOSED } pool_status;

/* The queue is full if `capacity` jobs wait in it. */
pool_status pool_submit(pool *jobs, size_t queue_index, int capacity, pool_job *job);

/* Takes a job back. Returns false where it has started already. */
bool pool_withdraw(pool *jobs, pool_job *job);

/* Sets `closed`, which jobs watch in order to give up, and waits until every one has been run.
 * Jobs submitted later are refused. Closing again does nothing. */
void pool_close(pool *jobs);

#endif
