/* Training samples: turns that the search met, with what trying each move first would have cost. */
#ifndef CARDRULES_TRAIN_ORDERING_SAMPLES_H
#define CARDRULES_TRAIN_ORDERING_SAMPLES_H

#include "solvers/bridge/ordering.h"

typedef struct {
    dd_features features;
    float regret; /* the extra cost of trying it first; 0 for the cheapest success */
} sampled_move;

typedef struct {
    size_t first_move;
    int move_count;
} sampled_turn;

typedef struct {
    sampled_turn *turns;
    sampled_move *moves;
    size_t turn_count, move_count;
} sample_set;

/* Solves random deals of `hand_size` cards, ordered by `weights`, until it has `wanted` turns. */
sample_set collect_samples(const dd_weights *weights, int hand_size, size_t wanted,
                           uint64_t *random_state);

void free_samples(sample_set *samples);

#endif
