/* The network that judges the position after a move. It is all integers, so it gives the same
 * answers on every machine.
 *
 *     sparse inputs → 192, shared by all → 32, for each head → for each kind of enemy:
 *                                                              the log odds of winning,
 *                                                              and the points beyond ±1
 *
 * Both hidden layers are rectified. The first is then squared, which lets one unit multiply facts,
 * such as a card in the hand by a card that is out. */
#ifndef CARDRULES_BOTS_DOUDIZHU_NETWORK_H
#define CARDRULES_BOTS_DOUDIZHU_NETWORK_H

#include "bots/doudizhu/inputs.h"

/* Whom a side is playing against: the network itself, or beginners like the `easy` level. */
typedef enum { DDZ_EQUALS, DDZ_BEGINNERS, DDZ_ENEMY_KINDS } ddz_enemy_kind;

enum {
    DDZ_WIDE = 192,
    DDZ_NARROW = 32,
    DDZ_OUTPUTS = 2 * DDZ_ENEMY_KINDS,
    DDZ_BIDDING_HEAD = DDZ_PLACES, /* after one for each place; it knows only equals */
    DDZ_HEADS,
    DDZ_FIRST_ONE = 256,      /* 1.0 in the first layer's weights and sums */
    DDZ_ONE = 4096,           /* 1.0 in the other weights, and in values */
    DDZ_WEIGHT_TOP = DDZ_ONE, /* the largest of those weights */
    DDZ_WIDE_TOP = 2,         /* where each hidden layer's sums are cut, so that none overflows */
    DDZ_NARROW_TOP = 8,
};

typedef struct {
    int16_t weights[DDZ_NARROW][DDZ_WIDE];
    int16_t biases[DDZ_NARROW];
    int16_t output_weights[DDZ_OUTPUTS][DDZ_NARROW];
    int16_t output_biases[DDZ_OUTPUTS];
} ddz_head;

/* This is also the format of the weights' file, with the low byte of a number first. */
typedef struct {
    int8_t rows[DDZ_INPUTS][DDZ_WIDE];
    ddz_head heads[DDZ_HEADS];
} ddz_network;

/* The one that is built in, from weights.bin. */
extern const ddz_network *const ddz_trained_network;

typedef struct {
    int win;    /* the chance that the mover's side wins */
    int points; /* that it can expect, where the multiplier so far counts as 1 */
} ddz_value;

typedef struct {
    ddz_value against[DDZ_ENEMY_KINDS];
} ddz_values;

/* The first layer's sums. {0} has no inputs yet. */
typedef struct {
    int16_t all[DDZ_WIDE];
} ddz_sums;

void ddz_network_add(const ddz_network *network, const ddz_inputs *inputs, ddz_sums *sums);

/* Judges the inputs that are in `sums`, together with `more`. */
ddz_values ddz_network_judge(const ddz_network *network, int head, const ddz_sums *sums,
                             const ddz_inputs *more);

/* The same without AVX2, which ddz_network_judge uses where the processor has it. */
ddz_values ddz_network_judge_portably(const ddz_network *network, int head, const ddz_sums *sums,
                                      const ddz_inputs *more);

#endif
