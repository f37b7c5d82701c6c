/* The seeded deals of the comparison, each with the questions that both solvers are asked. */
#ifndef CARDRULES_TESTS_REFERENCE_CASES_H
#define CARDRULES_TESTS_REFERENCE_CASES_H

#include "solvers/bridge/solver.h"

/* The questions are the five strains of the table, then the positions, then a review. */
enum { STRAINS = CR_NO_SUIT + 1, POSITIONS = 4, QUESTIONS = STRAINS + POSITIONS + 1 };

typedef struct {
    const char *kind; /* how it was dealt */
    char pbn[72];
    dd_question questions[QUESTIONS];
} reference_case;

/* The same number always gives the same case. */
void make_case(int number, reference_case *made);

#endif
