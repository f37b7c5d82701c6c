/* The double-dummy solver (hence `dd_`): how many tricks each side takes when all four play
 * perfectly, seeing every card. This file answers a list of questions, on as many CPUs as the host
 * can spare.
 *
 *   tricks.c      a number of tricks, from several null-window searches
 *   search.c      one null-window search: can this side take that many tricks?
 *   bounds.c      quick tricks and sure trump tricks, which cut the search off
 *   table.c       the transposition table
 *   ordering.c    move ordering, with suit_moves.c and the fitted weights
 *   position.c    the cards, as the search sees them */
#ifndef CARDRULES_SOLVERS_BRIDGE_SOLVER_H
#define CARDRULES_SOLVERS_BRIDGE_SOLVER_H

#include "base/helpers.h"
#include "solvers/bridge/line.h"

typedef enum {
    DD_MAKEABLE,    /* what each seat makes in a strain */
    DD_CARD_VALUES, /* what each legal card leads to */
    DD_REVIEW,      /* declarer's total after each card played */
} dd_task;

typedef struct {
    dd_task task;
    dd_line line;
} dd_question;

/* tricks.h describes each of the three. */
typedef struct {
    bool is_answered;
    union {
        uint8_t makeable[CR_SEATS];
        uint8_t tricks[64];
        uint8_t totals[CR_BRIDGE_DECK + 1];
    };
} dd_answer;

typedef enum { DD_ANSWERED, DD_STOPPED, DD_NO_MEMORY } dd_status;

/* Set the first two fields, and zero the rest. What it learns from one list of questions makes the
 * next quicker, so it keeps its memory until dd_close. */
typedef struct {
    cr_stop stop;
    cr_helpers helpers;
    struct dd_search *search;
} dd_solver;

/* The most that one thread of a solver holds. */
enum { DD_MOST_MEMORY = 9 << 20 };

/* Whatever the status, each answer that `is_answered` is right. Answers never depend on the number
 * of threads, or on what was asked before. */
dd_status dd_ask(dd_solver *solver, const dd_question *questions, int count, dd_answer *answers);

void dd_close(dd_solver *solver);

#endif
