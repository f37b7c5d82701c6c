/* The rules of thumb, put together. They are all of `easy`, and break the solver's ties. */
#ifndef CARDRULES_BOTS_BRIDGE_THUMB_H
#define CARDRULES_BOTS_BRIDGE_THUMB_H

#include "bots/bridge/position.h"

/* One of `choices`, which are legal cards, and include the equals of each. The seed decides between
 * suits of the same merit. */
cr_bridge_card play_by_thumb(const play_position *at, cr_bridge_cards choices, uint64_t seed);

#endif
