#include "host/clock.h"

#include <limits.h>
#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_unix_time(void)
{
    return read_clock(CLOCK_REALTIME);
}

int64_t clock_thread_cpu(void)
{
#ifdef __wasm__
    return 0;
#else
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
#endif
}

int clock_timeout_until(int64_t deadline)
{
    if (deadline == NEVER) return -1;
    int64_t left = (deadline - clock_now() + MILLISECOND - 1) / MILLISECOND;
    if (left < 0) return 0;
    return left > INT_MAX ? INT_MAX : (int)left;
}
