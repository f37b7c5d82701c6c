#include "loss.h"

#include <math.h>

static void softmax(const float *weights, const sampled_move *moves, int count, float *chances)
{
    float highest = -INFINITY, sum = 0;
    for (int i = 0; i < count; i++) {
        chances[i] = 0;
        for (int j = 0; j < moves[i].features.count; j++)
            chances[i] += weights[moves[i].features.offsets[j]];
        highest = fmaxf(highest, chances[i]);
    }
    for (int i = 0; i < count; i++) sum += chances[i] = expf(chances[i] - highest);
    for (int i = 0; i < count; i++) chances[i] /= sum;
}

float loss_gradients(const float *weights, const sampled_move *moves, int count, float *gradients)
{
    float chances[CR_BRIDGE_HAND], expected = 0, best_moves = 0;
    softmax(weights, moves, count, chances);
    for (int i = 0; i < count; i++) {
        expected += chances[i] * moves[i].regret;
        if (moves[i].regret == 0) best_moves += chances[i];
    }
    for (int i = 0; i < count; i++) {
        float target = moves[i].regret == 0 ? chances[i] / (best_moves + 1e-20F) : 0;
        gradients[i] =
            chances[i] * (moves[i].regret - expected) + CROSS_ENTROPY_SHARE * (chances[i] - target);
    }
    return expected;
}
