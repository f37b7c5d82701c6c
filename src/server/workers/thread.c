#include "server/workers/thread.h"

#include <errno.h>

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument)
{
    /* A call needs at most 128 KB; the rest is a margin. Staying under 2 MB keeps the kernel from
     * backing an idle stack with a huge page. */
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
