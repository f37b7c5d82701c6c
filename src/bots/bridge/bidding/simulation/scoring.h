/* Compares two contracts on a sampled deal, with estimated tricks. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SCORING_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_SCORING_H

#include "bots/bridge/bidding/simulation/sampler.h"

/* An estimate stands for so many equally likely results, spread over the estimator's error. */
enum { BID_OUTCOMES = 8 };

/* What stands for one IMP. */
enum { BID_IMP = BID_OUTCOMES * BID_OUTCOMES };

/* The IMPs that North-South may expect to gain if `contract` is played in place of `other`. Neither
 * is passed out. */
int bid_expected_gain(const bid_sample *deal, cr_vulnerability vulnerability,
                      cr_bridge_contract contract, cr_bridge_contract other);

#endif
