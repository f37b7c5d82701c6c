/* Infers what a hand may hold from its call, given the rules by which calls are chosen. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_INFERENCE_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_INFERENCE_H

#include "bots/bridge/bidding/auction.h"

/* Narrows a seat's hands by its call. Where a bid or a double contradicts its earlier calls, they
 * give way: first their points, and then their shapes. False, with no change, where no hand makes
 * the call. */
bool bid_narrow_by_call(const bid_rules *rules, cr_bridge_call call, bid_hands *hands);

/* Once partner has acted, simulation may choose a call that the rules would not, for any hand
 * within the call's ranges. */
static inline bool bid_may_deviate(const bid_auction *auction)
{
    return bid_player_at(auction, BID_PARTNER)->has_acted;
}

/* What the seat may hold after its call, if it has deviated so now or earlier. False where it
 * cannot have, or where the call contradicts its earlier ones. */
bool bid_deviating_ranges(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                          bid_ranges *ranges);

/* The meaning of a call by the seat on turn. False where no hand makes it. */
bool bid_meaning_of(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                    bid_meaning *meaning);

#endif
