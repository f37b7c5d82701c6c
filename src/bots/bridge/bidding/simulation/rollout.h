/* Rollouts: after a call, all four seats bid each sampled deal to its end by the rules. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_ROLLOUT_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_ROLLOUT_H

#include "base/stop.h"
#include "bots/bridge/bidding/simulation/sampler.h"

typedef struct {
    const bid_auction *auction;
    const bid_sample *samples;
    int count; /* from 1 to BID_SAMPLES */
    uint64_t seed;
    cr_stop stop;
} bid_rollouts;

/* Sets each sample's final contract, after a legal call by the seat on turn. False if stopped. */
bool bid_roll_out(const bid_rollouts *rollouts, cr_bridge_call call, cr_bridge_contract *contracts);

#endif
