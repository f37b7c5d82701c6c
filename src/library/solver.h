/* The program's double-dummy solver, offered to the core. The public question and answer never
 * change, and the core's are free to, so each is copied field by field. */
#ifndef CARDRULES_LIBRARY_SOLVER_H
#define CARDRULES_LIBRARY_SOLVER_H

#include "cardrules.h"
#include "cardrules/double_dummy.h"
#include "library/deadline.h"

typedef struct {
    const cardrules_options *options;
    library_deadline *deadline;
} library_solver;

/* Borrows `solver`. Gives no solver where the options have none. */
cr_dd_solver library_solver_for_core(library_solver *solver);

#endif
