/* Threads that let one search use the CPUs that the solver pool leaves idle. A helper never makes a
 * job wait: the pool starts jobs as if there were none, and a helper that is then one too many
 * stops at its next poll. */
#ifndef CARDRULES_SERVER_WORKERS_HELPERS_H
#define CARDRULES_SERVER_WORKERS_HELPERS_H

#include "base/helpers.h"
#include "server/workers/pool.h"

/* One for the server. The pool's running jobs and all the helpers each take a slot. */
typedef struct {
    const pool *solvers;
    int count;
    atomic_int taken_by_helpers;
} http_slots;

typedef struct {
    struct http_team *team;
    pthread_t thread;
    bool has_slot;
    int64_t cpu_time;
} http_helper;

enum { HTTP_MOST_HELPERS = 8 };

/* The helpers of one job. Its worker sets the first two fields, and zeroes the rest. */
typedef struct http_team {
    http_slots *slots;
    cr_stop stop; /* the job's; any thread may poll it */

    int64_t cpu_time; /* of the helpers that have been waited for */
    cr_task *task;
    void *task_data;
    int wanted, started;
    atomic_bool is_out_of_work;
    http_helper helpers[HTTP_MOST_HELPERS];
} http_team;

/* Borrows the team. Only the job's worker may use the result. */
cr_helpers http_team_helpers(http_team *team);

/* Starts the helpers that the search still wants, as far as slots are free. The worker calls it now
 * and then, so that a CPU which falls idle in mid-search is used too. */
void http_team_grow(http_team *team);

#endif
