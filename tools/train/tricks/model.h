/* The trick estimator in floating point, and the gradient of its squared error. */
#ifndef CARDRULES_TRAIN_TRICKS_MODEL_H
#define CARDRULES_TRAIN_TRICKS_MODEL_H

#include "bots/bridge/bidding/simulation/estimator.h"

enum { TRICKS_WEIGHTS = sizeof(bid_network) / sizeof(int16_t) };

typedef struct {
    float weights[BID_HIDDEN1][BID_FEATURES];
    float biases[BID_HIDDEN1];
} tricks_suit_layer;

typedef struct {
    float weights[BID_HIDDEN2][BID_HIDDEN1];
    float biases[BID_HIDDEN2];
    float output_weights[BID_HIDDEN2];
    float output_bias;
} tricks_head;

/* Laid out as bid_network is. */
typedef union {
    struct {
        tricks_suit_layer suits[BID_SUIT_ROLES];
        tricks_head heads[2];
    };
    float all[TRICKS_WEIGHTS];
} tricks_model;

void tricks_randomize(tricks_model *model, uint64_t *random_state);

/* Adds the gradient of half the squared error to `gradient`. Returns the estimate. */
float tricks_backpropagate(const tricks_model *model, const bid_features *features, float tricks,
                           tricks_model *gradient);

void tricks_quantize(const tricks_model *model, bid_network *network);

#endif
