/* The network in floating point, with its backpropagation and its optimiser. */
#ifndef CARDRULES_TRAIN_MODEL_H
#define CARDRULES_TRAIN_MODEL_H

#include "bots/doudizhu/network.h"

typedef struct {
    ddz_inputs inputs;
    int head;
    ddz_opponent_kind opponent;
    float win, points; /* the targets */
} example;

typedef struct {
    float weights[DDZ_HIDDEN2][DDZ_HIDDEN1];
    float biases[DDZ_HIDDEN2];
    float output_weights[DDZ_OUTPUTS][DDZ_HIDDEN2];
    float output_biases[DDZ_OUTPUTS];
} float_head;

enum {
    ROW_WEIGHTS = DDZ_INPUTS * DDZ_HIDDEN1,
    WEIGHTS = ROW_WEIGHTS + DDZ_HEADS * sizeof(float_head) / sizeof(float),
};

/* A number for each weight, in the order of ddz_network. */
typedef union {
    struct {
        _Alignas(64) float rows[DDZ_INPUTS][DDZ_HIDDEN1];
        float_head heads[DDZ_HEADS];
    };
    float all[WEIGHTS];
} float_network;

typedef struct {
    float_network weights;
    float_network gradient;          /* summed over the batch so far */
    float_network mean, mean_square; /* Adam's moving averages of the gradient */
    int steps;
} model;

/* From malloc, with small random weights; NULL without memory. */
model *model_new(uint64_t seed);

/* Adds an example's gradient to the batch, and returns its squared error in the chance of winning.
 */
float model_backpropagate(model *learner, const example *given);

/* Takes one step of Adam along the batch's gradient, and starts a new batch. */
void model_step(model *learner, float rate);

/* Quantises the weights to the integers that the bot plays with. */
void model_export(const model *learner, ddz_network *network);

#endif
