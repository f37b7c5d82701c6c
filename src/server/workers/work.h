/* Where a call runs: on the caller's thread if it takes microseconds, and otherwise on a worker.
 * Each pool has two queues for each route, so that its cheap calls never wait for its costly ones.
 */
#ifndef CARDRULES_SERVER_WORKERS_WORK_H
#define CARDRULES_SERVER_WORKERS_WORK_H

#include "api/api.h"
#include "server/http/options.h"
#include "server/workers/helpers.h"
#include "server/workers/mailbox.h"
#include "server/workers/pool.h"

enum { POOL_SOLVER, POOL_ADVICE, POOL_LARGE_BODY, POOLS };

typedef struct {
    const http_options *options;
    pool pools[POOLS];
    http_slots slots; /* that the solvers share with their helpers */
} http_workers;

/* The owner sets the first four fields, and zeroes the rest. */
typedef struct http_job {
    http_workers *workers;
    const api_route *route;
    api_request request;
    const http_mailbox *mailbox; /* gets MESSAGE_JOB_DONE */

    api_reply reply;    /* for the owner to take, once the job is done */
    bool lacked_memory; /* or a thread: the reply is `busy` */
    api_time_class time_class;
    pool *pool;
    pool_job entry;
    int64_t deadline; /* of the work, from when it starts */
    http_team *team;  /* while a worker runs it */
    atomic_bool is_cancelled;
    bool ran_out_of_time;
    bool was_abandoned; /* by its worker, on a cancellation or as the server stops */
} http_job;

/* The most solvers that run at once: as many as fit in half of the memory, and at least one. */
int http_max_solvers(const http_options *options);

/* Returns false without memory. Call http_workers_close afterwards, whatever it returns. */
bool http_workers_open(http_workers *workers, const http_options *options);

/* Stops the work, and hands every job back with a reply. Later jobs get `busy`. */
void http_workers_close(http_workers *workers);

/* Each of these returns true where the job is done. Otherwise a worker has it, or will have, until
 * MESSAGE_JOB_DONE; upon which call http_job_continue, since it may need another worker. */
bool http_job_start(http_job *job);
bool http_job_continue(http_job *job, bool may_wait);

/* Refuses the job if it is still in a queue. One that has started keeps its own time. */
bool http_job_time_out(http_job *job);

bool http_job_cancel(http_job *job);

#endif
