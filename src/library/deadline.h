/* A call's time limit, on the monotonic clock, and how much of it the call has had on a CPU. */
#ifndef CARDRULES_LIBRARY_DEADLINE_H
#define CARDRULES_LIBRARY_DEADLINE_H

#include <stdint.h>

#include "base/stop.h"

/* In nanoseconds. */
typedef struct {
    int64_t limit, end;
    int64_t last_poll;
    int64_t cpu_at_start;
    int64_t unmetered_work; /* which the thread's CPU clock does not show */
    bool has_stopped_a_search;
} library_deadline;

library_deadline library_deadline_in(uint32_t milliseconds);

/* Borrows the deadline. */
cr_stop library_stop_at(library_deadline *deadline);

/* Whether a search was stopped at the deadline, having had too little of a CPU. */
bool library_was_starved(const library_deadline *deadline);

#endif
