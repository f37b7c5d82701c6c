#include "server/http/heap.h"

#include <malloc.h>
#include <sys/resource.h>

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
