/* The bidder at each level. Above `easy` it checks a decisive call on sampled deals, with a fixed
 * amount of work and in integers, so that the same request gets the same call on any machine.
 *
 *   candidates.c   which calls may be replaced, and by which
 *   sampler.c      deals that agree with the auction
 *   rollout.c      the contract that each call leads to on each deal
 *   scoring.c      the IMPs between two contracts
 *   estimator.c    declarer's tricks, from features.c and the trained weights */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SIMULATION_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SIMULATION_H

#include "base/stop.h"
#include "bots/bridge/bidding/auction.h"
#include "bots/level.h"

typedef struct {
    bot_level level;
    uint64_t seed;
    cr_stop stop;
} bid_options;

/* Whether the next move may be a simulated call, which takes milliseconds. It infers nothing. */
bool bid_may_simulate(const cr_bridge_round *round, bot_level level);

/* As bid_choose, whose call it keeps unless another does clearly better on the sampled deals. If it
 * is stopped, it gives the best call so far. */
cr_bridge_call bid_decide(const bid_auction *auction, cr_bridge_cards hand,
                          const bid_options *options, bid_meaning *meaning);

#endif
