/* Tricks that can be counted without a search. */
#ifndef CARDRULES_SOLVERS_BRIDGE_BOUNDS_H
#define CARDRULES_SOLVERS_BRIDGE_BOUNDS_H

#include "solvers/bridge/position.h"

/* Whether counting decides if the leader's side can take `needed` tricks, which is from 1 to the
 * number left. If so, it sets `result`. */
bool dd_bounds_decide(const dd_position *position, cr_suit trumps, int needed, dd_result *result);

#endif
