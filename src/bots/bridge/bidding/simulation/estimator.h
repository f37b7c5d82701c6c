/* A small network that estimates declarer's double-dummy tricks, in a thousandth of the solver's
 * time. Each suit's features pass through the first layer for its role; the four results are
 * summed, and pass through a second layer. Both have ReLUs. It uses integers only, so that every
 * machine gives the same answer. tools/train/tricks fits it. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_ESTIMATOR_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_ESTIMATOR_H

#include "base/weights_header.h"
#include "bots/bridge/bidding/simulation/features.h"

enum { BID_HIDDEN1 = 32, BID_HIDDEN2 = 32 };

/* What stands for 1, in a weight, a unit's value or a number of tricks. */
enum { BID_ONE = 1024 };

typedef struct {
    int16_t weights[BID_HIDDEN1][BID_FEATURES];
    int16_t biases[BID_HIDDEN1];
} bid_suit_layer;

typedef struct {
    int16_t weights[BID_HIDDEN2][BID_HIDDEN1];
    int16_t biases[BID_HIDDEN2];
    int16_t output_weights[BID_HIDDEN2];
    int16_t output_bias;
} bid_head;

typedef struct {
    bid_suit_layer suits[BID_SUIT_ROLES];
    bid_head heads[2]; /* for a suit contract, and for notrump */
} bid_network;

extern const cr_weights_header *const bid_trained_header;
extern const bid_network *const bid_trained_network;

/* In BID_ONEs. It may lie a little outside 0 to 13 tricks. */
int bid_estimate_tricks(const bid_network *network, const bid_features *features);

#endif
