/* Chooses a card by heuristics. They make every choice at `easy`, and at the other levels they
 * break the solver's ties. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_HEURISTICS_H
#define CARDRULES_BOTS_BRIDGE_PLAY_HEURISTICS_H

#include "bots/bridge/play/position.h"

/* One of `choices`, which are legal cards, and include the equals of each. The seed decides between
 * suits of the same score. */
cr_bridge_card play_by_heuristics(const play_position *at, cr_bridge_cards choices, uint64_t seed);

#endif
