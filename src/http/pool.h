/* A bounded queue and the workers that serve it, in order. The server has one for each kind of
 * slow work, so that a millisecond job never waits behind a ten-second one. */
#ifndef CARDRULES_HTTP_POOL_H
#define CARDRULES_HTTP_POOL_H

#include <stdatomic.h>

#include "http/list.h"
#include "http/system.h"

/* The caller owns a job, and leaves it alone from pool_submit until `run` has handed it back or
 * pool_withdraw has succeeded. */
typedef struct pool_job {
    list link;
    void (*run)(struct pool_job *job);
} pool_job;

typedef struct {
    const char *name;
    int capacity; /* of the queue */
    int niceness; /* added to the workers', so that the event loops go first */
} pool_kind;

typedef struct {
    pool_kind kind;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    list queue;
    atomic_int queued, running;
    atomic_bool closed;
    pthread_t *workers;
    int worker_count;
} pool;

/* Call pool_stop afterwards, whatever this returns. */
bool pool_start(pool *jobs, pool_kind kind, int worker_count);

/* Returns false where the queue is full or closed. */
bool pool_submit(pool *jobs, pool_job *job);

/* Takes a job back. Returns false where a worker has it already. */
bool pool_withdraw(pool *jobs, pool_job *job);

/* Sets `closed`, which jobs watch in order to give up, and waits until every one has been run.
 * Jobs submitted later are refused. */
void pool_stop(pool *jobs);

#endif
