/* The clock, threads and the heap, as the server uses them. */
#ifndef CARDRULES_SERVER_HTTP_SYSTEM_H
#define CARDRULES_SERVER_HTTP_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)
#define NEVER INT64_MAX

/* Monotonic nanoseconds. */
int64_t clock_now(void);

/* The nanoseconds that the calling thread has spent on a CPU. */
int64_t clock_thread_cpu(void);

static inline int64_t clock_earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The timeout for poll that ends no earlier than `deadline`; -1 for NEVER. */
int clock_timeout_until(int64_t deadline);

/* Starts a thread with a stack that fits any route, whatever `ulimit -s` says. Sets errno. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

/* Makes large blocks go back to the system as they are freed, and the heap fit a limit on
 * addresses. Call it before serving. */
void heap_init(void);

/* Gives back what small blocks have left free. */
void heap_trim(void);

#endif
