/* Cancellation: a callback that a long search polls, so that it needs no clock of its own. */
#ifndef CARDRULES_BASE_STOP_H
#define CARDRULES_BASE_STOP_H

#include <stdbool.h>

typedef struct {
    bool (*is_requested)(void *context); /* asked every few milliseconds; NULL never stops */
    void *context;
} cr_stop;

static inline bool cr_should_stop(cr_stop stop)
{
    return stop.is_requested && stop.is_requested(stop.context);
}

#endif
