/* Between the referee's round and the solver: the line to ask about, and what an answer means. */
#ifndef CARDRULES_SOLVERS_BRIDGE_ROUND_H
#define CARDRULES_SOLVERS_BRIDGE_ROUND_H

#include "solvers/bridge/solver.h"

/* Of a round that has a declarer, and in which every hand is known. */
dd_line dd_line_of(const cr_bridge_round *round);

/* From an answer to DD_CARD_VALUES: the tricks that the side on turn ends with after a legal card.
 */
int dd_total_tricks(const dd_answer *answer, const cr_bridge_round *round, cr_bridge_card card);

/* From an answer to DD_CARD_VALUES: the legal card that takes the most tricks. Ties go to the
 * first in `order`. */
cr_bridge_card dd_best_card(const dd_answer *answer, const cr_bridge_round *round,
                            cr_bridge_order order);

/* Like dd_best_card, but ties go to the lowest rank, and then to the lowest suit. */
cr_bridge_card dd_suggested_card(const dd_answer *answer, const cr_bridge_round *round);

/* From an answer to DD_REVIEW: the tricks that a card, counted from 0, cost the side of `seat`. */
int dd_card_cost(const dd_answer *answer, const cr_bridge_round *round, int index, cr_seat seat);

#endif
