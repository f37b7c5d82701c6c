/* What can be told of a hand from the call that it makes by a list of rules. */
#ifndef CARDRULES_BOTS_BRIDGE_INFERENCE_H
#define CARDRULES_BOTS_BRIDGE_INFERENCE_H

#include "bots/bridge/auction.h"

/* Narrows a seat's hands by its call. Where a bid or a double contradicts its earlier calls, they
 * give way: first their points, and then their shapes. False, with no change, where no hand makes
 * the call. */
bool bid_believe(const bid_rules *rules, cr_bridge_call call, bid_hands *hands);

/* The meaning of a call by the seat on turn. False where no hand makes it. */
bool bid_meaning_of(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                    bid_meaning *meaning);

#endif
