/* The clocks. Times are in nanoseconds. */
#ifndef CARDRULES_HOST_CLOCK_H
#define CARDRULES_HOST_CLOCK_H

#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)
#define NEVER INT64_MAX

/* The monotonic clock. */
int64_t clock_now(void);

/* The wall clock: the time since 1970 in UTC. */
int64_t clock_unix_time(void);

/* The CPU time of the calling thread. Always 0 in WebAssembly, which has no such clock. */
int64_t clock_thread_cpu(void);

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The timeout for poll, in milliseconds, that ends no earlier than `deadline`; -1 for NEVER. */
int clock_timeout_until(int64_t deadline);

#endif
