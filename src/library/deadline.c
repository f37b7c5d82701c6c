#include "library/deadline.h"

#include <time.h>

#define MILLISECOND INT64_C(1000000)

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1000 * MILLISECOND * time.tv_sec + time.tv_nsec;
}

library_deadline library_deadline_in(uint32_t milliseconds)
{
    return (library_deadline){now() + MILLISECOND * milliseconds};
}

uint32_t library_milliseconds_left(const library_deadline *deadline)
{
    int64_t left = deadline->nanoseconds - now();
    return left > 0 ? (uint32_t)((left + MILLISECOND - 1) / MILLISECOND) : 0;
}

static bool has_passed(void *deadline)
{
    return library_milliseconds_left(deadline) == 0;
}

cr_stop library_stop_at(library_deadline *deadline)
{
    return (cr_stop){has_passed, deadline};
}
