/* The neural network that evaluates the position after a move. It is quantised to integers, so it
 * gives the same answers on every machine.
 *
 *     sparse inputs → 192 units, shared → 32 units for each head → for each kind of opponent:
 *                                                                  the log odds of winning,
 *                                                                  and the points beyond ±1
 *
 * Both hidden layers use a clipped ReLU. The first is then squared, which lets one unit multiply
 * features, such as a card in the hand by a card that is out. */
#ifndef CARDRULES_BOTS_DOUDIZHU_NETWORK_H
#define CARDRULES_BOTS_DOUDIZHU_NETWORK_H

#include "base/weights_header.h"
#include "bots/doudizhu/inputs.h"

/* Whom a side is playing against: the network itself, or beginners like the `easy` level. */
typedef enum { DDZ_EQUALS, DDZ_BEGINNERS, DDZ_OPPONENT_KINDS } ddz_opponent_kind;

enum {
    DDZ_HIDDEN1 = 192,
    DDZ_HIDDEN2 = 32,
    DDZ_OUTPUTS = 2 * DDZ_OPPONENT_KINDS,
    DDZ_BIDDING_HEAD = DDZ_ROLES, /* after one for each role; it knows only equals */
    DDZ_HEADS,
    DDZ_ACCUMULATOR_ONE = 256, /* 1.0 in the first layer's weights and sums */
    DDZ_ONE = 4096,            /* 1.0 in the other weights, and in values */
    DDZ_MAX_WEIGHT = DDZ_ONE,  /* the largest of those weights */
    DDZ_HIDDEN1_CLIP = 2, /* where each hidden layer's ReLU is clipped, so that no sum overflows */
    DDZ_HIDDEN2_CLIP = 8,
};

typedef struct {
    int16_t weights[DDZ_HIDDEN2][DDZ_HIDDEN1];
    int16_t biases[DDZ_HIDDEN2];
    int16_t output_weights[DDZ_OUTPUTS][DDZ_HIDDEN2];
    int16_t output_biases[DDZ_OUTPUTS];
} ddz_head;

/* weights.bin holds a cr_weights_header and then this struct, little-endian. */
typedef struct {
    int8_t rows[DDZ_INPUTS][DDZ_HIDDEN1];
    ddz_head heads[DDZ_HEADS];
} ddz_network;

/* The one that is built in, from weights.bin. */
extern const ddz_network *const ddz_trained_network;
extern const cr_weights_header *const ddz_trained_header;

typedef struct {
    int win;    /* the chance that the mover's side wins */
    int points; /* that it can expect, where the multiplier so far counts as 1 */
} ddz_value;

typedef struct {
    ddz_value against[DDZ_OPPONENT_KINDS];
} ddz_values;

/* The first layer before its activation: the sum of the active inputs' rows. The moves of a
 * position share most inputs, so those are added once. {0} has no inputs yet. */
typedef struct {
    int16_t all[DDZ_HIDDEN1];
} ddz_accumulator;

void ddz_network_accumulate(const ddz_network *network, const ddz_inputs *inputs,
                            ddz_accumulator *accumulator);

/* Evaluates the inputs that are in the accumulator, together with `more`. */
ddz_values ddz_network_evaluate(const ddz_network *network, int head,
                                const ddz_accumulator *accumulator, const ddz_inputs *more);

/* The same without AVX2, which ddz_network_evaluate uses where the processor has it. */
ddz_values ddz_network_evaluate_portably(const ddz_network *network, int head,
                                         const ddz_accumulator *accumulator,
                                         const ddz_inputs *more);

#endif
