/* libdds's answers to our solver's questions. Each function ends the process if libdds fails. */
#ifndef CARDRULES_TESTS_REFERENCE_LIBDDS_H
#define CARDRULES_TESTS_REFERENCE_LIBDDS_H

#include "solvers/bridge/par.h"
#include "solvers/bridge/solver.h"

/* Once in a process, before the others. libdds then works on one thread. */
void libdds_start(void);

/* What the answer does not use is zero. */
void libdds_answer(const dd_question *question, dd_answer *answer);

dd_par libdds_par(const dd_makeable *makeable, cr_seat dealer, cr_vulnerability vulnerability);

#endif
