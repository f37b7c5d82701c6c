#include "library/deadline.h"

#include <time.h>

#include "api/host.h"

#define MILLISECOND INT64_C(1000000)

static int64_t read_clock(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return 1000 * MILLISECOND * time.tv_sec + time.tv_nsec;
}

static int64_t now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

#ifdef __wasm__
/* WebAssembly has no CPU clock. But a search polls every few milliseconds, so a long gap between
 * two polls is a pause, as in a frozen tab, and any shorter one counts as work. */
#define LONGEST_GAP_OF_WORK (200 * MILLISECOND)

static int64_t thread_cpu_time(void)
{
    return 0;
}
#else
#define LONGEST_GAP_OF_WORK 0

static int64_t thread_cpu_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}
#endif

library_deadline library_deadline_in(uint32_t milliseconds)
{
    int64_t start = now();
    int64_t limit = MILLISECOND * milliseconds;
    return (library_deadline){.limit = limit,
                              .end = start + limit,
                              .last_poll = start,
                              .cpu_at_start = thread_cpu_time()};
}

static bool has_passed(void *context)
{
    library_deadline *deadline = context;
    int64_t gap = now() - deadline->last_poll;
    deadline->last_poll += gap;
    if (gap <= LONGEST_GAP_OF_WORK) deadline->unmetered_work += gap;
    deadline->has_stopped_a_search = deadline->last_poll >= deadline->end;
    return deadline->has_stopped_a_search;
}

cr_stop library_stop_at(library_deadline *deadline)
{
    return (cr_stop){has_passed, deadline};
}

bool library_was_starved(const library_deadline *deadline)
{
    return deadline->has_stopped_a_search &&
           api_is_starved(thread_cpu_time() - deadline->cpu_at_start + deadline->unmetered_work,
                          deadline->limit);
}
