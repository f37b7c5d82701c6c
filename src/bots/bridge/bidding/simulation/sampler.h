/* Samples deals that agree with an auction, around the hand of the seat on turn. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SAMPLER_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SAMPLER_H

#include "bots/bridge/bidding/auction.h"

typedef struct {
    cr_bridge_cards hands[CR_SEATS];
} bid_sample;

enum { BID_SAMPLES = 64 };

/* Each unseen hand has a shape and points that
 * its calls allow, and partner's hands are those for which the rules would make most of its calls.
 * Where no deal fits all the calls, they are as near as it can find. */
void bid_sample_deals(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                      bid_sample samples[BID_SAMPLES]);

#endif
