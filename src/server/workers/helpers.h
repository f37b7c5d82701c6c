/* Threads that let one search use the CPUs that the solver pool leaves idle. A helper never makes a
 * job wait: the pool starts jobs as if there were none, and a helper that is then one too many
 * stops at its next poll. */
#ifndef CARDRULES_SERVER_WORKERS_HELPERS_H
#define CARDRULES_SERVER_WORKERS_HELPERS_H

#include "base/helpers.h"
#include "server/workers/pool.h"

/* Counts the CPUs in use, for the whole server. Each running solver and each helper takes a slot.
 */
typedef struct {
    const pool *solvers;
    int count;
    atomic_int taken_by_helpers;
} cpu_slots;

typedef struct {
    struct helper_team *team;
    pthread_t thread;
    bool has_slot;
    int64_t cpu_time;
} helper_thread;

enum { MAX_HELPERS = 8 };

/* The helpers of one job. Its worker sets the first two fields, and zeroes the rest. */
typedef struct helper_team {
    cpu_slots *slots;
    cr_stop stop; /* the job's; any thread may poll it */

    int64_t cpu_time; /* of the helpers that have been waited for */
    cr_task *task;
    void *task_data;
    int wanted, started;
    atomic_bool is_out_of_work;
    helper_thread helpers[MAX_HELPERS];
} helper_team;

/* Borrows the team. Only the job's worker may use the result. */
cr_helpers helper_team_helpers(helper_team *team);

/* Starts the helpers that the search still wants, as far as slots are free. The worker calls it now
 * and then, so that a CPU which falls idle in mid-search is used too. */
void helper_team_grow(helper_team *team);

#endif
