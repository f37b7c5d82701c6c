/* A null-window alpha-beta search. It asks only yes-or-no questions, "can this side take that
 * many tricks?", which prune far more than asking for the number. tricks.c finds a number by asking
 * several. */
#ifndef CARDRULES_SOLVERS_BRIDGE_SEARCH_H
#define CARDRULES_SOLVERS_BRIDGE_SEARCH_H

#include "base/stop.h"
#include "solvers/bridge/ordering.h"
#include "solvers/bridge/table.h"

typedef struct dd_search dd_search;

/* Lets the trainer look at each turn whose moves are ordered, before it is searched.
 */
typedef void dd_observer(dd_search *search, dd_trick *trick, dd_card table_lead);

struct dd_search {
    cr_suit trumps;
    cr_stop stop;
    bool is_stopped;       /* from then on, results mean nothing */
    uint64_t cards_played; /* the measure of its work */
    dd_observer *observer; /* or NULL */
    dd_table table;
    dd_ordering ordering;
};

/* Lays a search and its table out in the caller's memory, which need not be cleared. */
dd_search *dd_search_open(void *memory, size_t size, const dd_weights *weights, cr_stop stop);

/* Forgets the table if they are not the trumps that it has been filled under. */
void dd_search_set_trumps(dd_search *search, cr_suit trumps);

/* Whether the leader's side can take `needed` tricks, after the first `count` cards of a trick. */
bool dd_can_take(dd_search *search, const dd_position *position, const dd_card *cards, int count,
                 int needed);

/* Whether the side on turn reaches its target by playing this card: `needed` tricks for the
 * leader's side, or enough to prevent that for the other. */
dd_result dd_try_card(dd_search *search, dd_trick *trick, dd_card card);

#endif
