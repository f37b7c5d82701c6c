#include "host/deadline.h"

#include <stdlib.h>

#include "host/clock.h"

#ifdef __wasm__
/* WebAssembly has no CPU clock. But a search polls every few milliseconds, so a long gap between
 * two polls is a pause, as in a frozen tab, and any shorter one counts as CPU time. */
#define LONGEST_GAP_OF_WORK (200 * MILLISECOND)
#else
#define LONGEST_GAP_OF_WORK 0
#endif

host_deadline host_deadline_in(int64_t limit)
{
    int64_t start = clock_now();
    return (host_deadline){.limit = limit,
                           .end = start + limit,
                           .last_poll = start,
                           .cpu_at_start = clock_thread_cpu()};
}

bool host_deadline_has_passed(void *context)
{
    host_deadline *deadline = context;
    int64_t gap = clock_now() - deadline->last_poll;
    deadline->last_poll += gap;
    if (gap <= LONGEST_GAP_OF_WORK) deadline->other_cpu_time += gap;
    deadline->has_stopped_a_search = deadline->last_poll >= deadline->end;
    return deadline->has_stopped_a_search;
}

void host_refuse_if_starved(const host_deadline *deadline, api_reply *reply)
{
    if (reply->code != API_TOO_HARD || !deadline->has_stopped_a_search) return;
    int64_t cpu_time = clock_thread_cpu() - deadline->cpu_at_start + deadline->other_cpu_time;
    if (cpu_time >= deadline->limit / 4) return;
    free(reply->body);
    *reply = api_refuse(API_BUSY,
                        "the search had a CPU for under a quarter of its time limit; try again");
}
