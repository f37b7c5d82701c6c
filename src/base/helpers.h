/* Helper threads: lets a long search run on idle CPUs, without depending on a thread library. */
#ifndef CARDRULES_BASE_HELPERS_H
#define CARDRULES_BASE_HELPERS_H

#include "base/stop.h"

/* A helper's `stop` fires when the call's does, and also when another call needs its CPU. */
typedef void cr_task(void *job, cr_stop stop);

typedef struct {
    /* Runs the task on up to `most` other threads, or on none. NULL where there are no threads. */
    void (*start)(void *context, cr_task *task, void *job, int most);
    /* Returns when all those threads have finished. Call it after each `start`. */
    void (*wait)(void *context);
    void *context;
} cr_helpers;

#endif
