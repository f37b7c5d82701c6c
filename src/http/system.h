/* The clock, threads and the heap, as the server uses them. */
#ifndef CARDRULES_HTTP_SYSTEM_H
#define CARDRULES_HTTP_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)
#define NEVER INT64_MAX

/* Monotonic nanoseconds. */
int64_t clock_now(void);

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The timeout for poll that ends no earlier than `deadline`; -1 for NEVER. */
int clock_timeout_until(int64_t deadline);

/* Starts a thread with a stack that fits any route, whatever `ulimit -s` says. Sets errno. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

/* Makes large blocks go back to the system as they are freed. Call it before serving. */
void heap_init(void);

/* Gives back what small blocks have left free. */
void heap_trim(void);

#endif
