/* A call's time limit, and how much CPU time the call has had within it. */
#ifndef CARDRULES_HOST_DEADLINE_H
#define CARDRULES_HOST_DEADLINE_H

#include "api/api.h"

/* In nanoseconds. It belongs to the thread that started it, but any thread may read `end`. */
typedef struct {
    int64_t limit;
    int64_t end; /* on clock_now's clock */
    int64_t last_poll;
    int64_t cpu_at_start;
    int64_t other_cpu_time; /* that this thread's CPU clock misses, such as helper threads' */
    bool has_stopped_a_search;
} host_deadline;

host_deadline host_deadline_in(int64_t limit);

/* A cr_stop callback, whose context is a host_deadline. */
bool host_deadline_has_passed(void *context);

/* A search is starved if it reaches its deadline with under a quarter of that time on a CPU. It may
 * well succeed on another try, so this replaces its `too_hard` with `busy`. */
void host_refuse_if_starved(const host_deadline *deadline, api_reply *reply);

#endif
