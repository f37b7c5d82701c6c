#include "server/http/system.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <sys/resource.h>
#include <time.h>

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_thread_cpu(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

int clock_timeout_until(int64_t deadline)
{
    if (deadline == NEVER) return -1;
    int64_t left = (deadline - clock_now() + MILLISECOND - 1) / MILLISECOND;
    if (left < 0) return 0;
    return left > INT_MAX ? INT_MAX : (int)left;
}

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument)
{
    /* The deepest endgame takes about 1.4 MB. Staying under 2 MB keeps the kernel from backing an
     * idle stack with a huge page. */
    enum { STACK_SIZE = 2000 << 10 };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int error = pthread_create(thread, &attributes, run, argument);
    pthread_attr_destroy(&attributes);
    if (error)
        errno = error;
    else
        pthread_setname_np(*thread, name);
    return !error;
}

#ifdef __GLIBC__
void heap_init(void)
{
    /* Left to itself, glibc raises this as large blocks are freed, and then keeps their memory. */
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    /* Each thread's own arena reserves 64 MB of addresses, and a few would use up `ulimit -v`.
     * Without that limit they cost nothing, and spare the threads a shared lock. */
    struct rlimit addresses;
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
}

void heap_trim(void)
{
    malloc_trim(0);
}
#else
/* musl has neither call, and gives memory back by itself. */
void heap_init(void)
{
}
void heap_trim(void)
{
}
#endif
