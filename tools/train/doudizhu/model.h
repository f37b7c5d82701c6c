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

typedef struct model model;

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
