/* The loss of one turn, and its gradient. A softmax of the moves' scores gives each move a chance
 * of being tried first. The loss is the expected regret, plus a share of the cross entropy: minus
 * the logarithm of the chance that a move with no regret is first. */
#ifndef CARDRULES_TRAIN_ORDERING_LOSS_H
#define CARDRULES_TRAIN_ORDERING_LOSS_H

#include "samples.h"

/* Expected regret alone stops teaching about a good move once that is thought unlikely. */
static const float CROSS_ENTROPY_SHARE = 0.15F;

/* Sets the loss's derivative by each move's score, which is also that by each of the weights that
 * add up to the score. Returns the expected regret. */
float loss_gradients(const float *weights, const sampled_move *moves, int count, float *gradients);

#endif
