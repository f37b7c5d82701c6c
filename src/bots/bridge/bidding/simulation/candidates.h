/* Which calls simulation may replace, and which it may make in their place. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_CANDIDATES_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_CANDIDATES_H

#include "bots/bridge/bidding/auction.h"

/* A bit for each call. */
typedef uint64_t bid_calls;

/* The calls worth trying in place of the one that the rules choose, which it sets in `chosen`.
 * There are none unless that is decisive: a pass, a penalty double, a game, a slam or judgement's
 * part-score, and no part of a convention. Each is natural and legal, and its meaning is true of
 * the hand. */
bid_calls bid_list_candidates(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                              cr_bridge_call *chosen);

#endif
