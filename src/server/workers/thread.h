/* Starts the server's threads. */
#ifndef CARDRULES_SERVER_WORKERS_THREAD_H
#define CARDRULES_SERVER_WORKERS_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread with a stack that fits any route, whatever `ulimit -s` says. Sets errno. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument);

#endif
