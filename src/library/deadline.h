/* A call's time limit, on the monotonic clock. */
#ifndef CARDRULES_LIBRARY_DEADLINE_H
#define CARDRULES_LIBRARY_DEADLINE_H

#include <stdint.h>

#include "cardrules/stop.h"

typedef struct {
    int64_t nanoseconds;
} library_deadline;

library_deadline library_deadline_in(uint32_t milliseconds);

/* Rounded up, so 0 means that the deadline has passed. */
uint32_t library_milliseconds_left(const library_deadline *deadline);

/* Borrows the deadline. */
cr_stop library_stop_at(library_deadline *deadline);

#endif
