/* Fits the bridge solver's move ordering: ordering-trainer TURNS SEED OUTPUT
 *
 * Each round solves random deals with the weights so far, samples turns from those searches, and
 * moves the weights towards the cards that would have been cheapest to try first. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../weights_file.h"
#include "architecture.h"
#include "loss.h"

enum { WEIGHTS = sizeof(dd_weights), PASSES = 2 };

static const float LEARNING_RATE = 0.1F;

/* Keeps a weight's first steps small, so that one seen in few turns stays near 0. */
static const float FIRST_SQUARED_GRADIENT = 0.3F;

/* What a weight of 1 becomes as a byte. */
static const float SCALE = 16;

static float weights[WEIGHTS];
static float squared_gradients[WEIGHTS]; /* AdaGrad's running sums */

/* One step of AdaGrad on a turn's loss. Returns the expected regret. */
static float learn_from(const sampled_move *moves, int count)
{
    float gradients[CR_BRIDGE_HAND];
    float expected = loss_gradients(weights, moves, count, gradients);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < moves[i].features.count; j++) {
            uint32_t at = moves[i].features.offsets[j];
            squared_gradients[at] += gradients[i] * gradients[i];
            weights[at] -= LEARNING_RATE * gradients[i] /
                           sqrtf(squared_gradients[at] + FIRST_SQUARED_GRADIENT);
        }
    return expected;
}

/* Returns the mean regret of the first pass, in which each turn is still new. */
static double fit(sample_set *samples, uint64_t *random_state)
{
    double regret = 0;
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t left = samples->turn_count; left > 0; left--) {
            sampled_turn *picked = &samples->turns[cr_splitmix(random_state) % left];
            sampled_turn turn = *picked;
            *picked = samples->turns[left - 1];
            samples->turns[left - 1] = turn;
            float expected = learn_from(samples->moves + turn.first_move, turn.move_count);
            if (pass == 0) regret += expected;
        }
    return regret / (double)samples->turn_count;
}

static void round_to_bytes(dd_weights *rounded)
{
    for (int i = 0; i < WEIGHTS; i++)
        ((int8_t *)rounded)[i] = (int8_t)lrintf(fmaxf(-127, fminf(127, weights[i] * SCALE)));
}

int main(int argc, char **argv)
{
    /* Unordered, a whole deal would take minutes, so the hands grow with the skill. */
    static const struct {
        int hand_size, percent;
    } rounds[] = {{6, 1}, {9, 2}, {11, 5}, {12, 8}, {13, 14}, {13, 20}, {13, 25}, {13, 25}};
    static dd_weights rounded;
    size_t turns = argc == 4 ? strtoul(argv[1], NULL, 10) : 0;
    if (turns < 100) {
        (void)fputs("Usage: ordering-trainer TURNS SEED OUTPUT, with at least 100 turns\n", stderr);
        return 2;
    }
    uint64_t random_state = strtoull(argv[2], NULL, 10);
    for (size_t i = 0; i < sizeof rounds / sizeof rounds[0]; i++) {
        size_t wanted = turns * (size_t)rounds[i].percent / 100;
        sample_set samples = collect_samples(&rounded, rounds[i].hand_size, wanted, &random_state);
        printf("%d cards, %zu turns: regret %.4f\n", rounds[i].hand_size, wanted,
               fit(&samples, &random_state));
        free_samples(&samples);
        round_to_bytes(&rounded);
    }
    cr_weights_header header = ordering_header();
    if (save_weights(argv[3], &header, &rounded, sizeof rounded)) return 0;
    perror(argv[3]);
    return 1;
}
