/* The weights that order the moves. A move's score is the sum of one entry from each table of its
 * kind. They were fitted to make the search small, by tools/train/ordering, and affect only its
 * speed, never its answers. */
#ifndef CARDRULES_SOLVERS_BRIDGE_WEIGHTS_H
#define CARDRULES_SOLVERS_BRIDGE_WEIGHTS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/weights_header.h"

/* How many values each index has. A count that is larger is taken as the largest. */
enum {
    DD_SUIT_CLASSES = 3, /* of a suit: no trumps are in play, a side suit, or trumps */
    DD_TOP_1 = 4,        /* who holds a suit's top card, or its top two, three or four */
    DD_TOP_2 = 16,
    DD_TOP_3 = 64,
    DD_TOP_4 = 256,
    DD_SHORT_LENGTHS = 256, /* a suit's four lengths, each up to 3 */
    DD_LENGTH = 6,          /* one of them */
    DD_RANKS = 5,
    DD_SEAT_SETS = 8,       /* of the other three seats */
    DD_NEEDED = 6,          /* tricks that the player's side needs, less one */
    DD_SPARE = 5,           /* tricks that it can lose */
    DD_CONTROLS = 25,       /* how many suits the player tops, and how many partner does */
    DD_TRICK_POSITIONS = 5, /* second, third or fourth hand, and whether partner is winning */
    DD_PROSPECTS = 4,  /* whether the opponent, and partner, still to play can beat the best card */
    DD_ROLES = 8,      /* what a card does in the trick, and whether it is the player's lowest */
    DD_HISTORIES = 16, /* its last three outcomes */
    DD_AGREEMENTS = 9, /* with the table's lead, and with the last card that succeeded */
    /* What suit_moves.c passes on of a suit, and of a card, to be combined with the rest. */
    DD_SUIT_TYPES = DD_SUIT_CLASSES * DD_TOP_1 * DD_SEAT_SETS,
    DD_CARD_TYPES = DD_SUIT_CLASSES * DD_TOP_1 * DD_ROLES,
};

/* For what lies within one suit. suit_moves.c picks the entries. */
typedef struct {
    int8_t layout[DD_SUIT_CLASSES][DD_SHORT_LENGTHS][DD_TOP_2];
    int8_t lengths[DD_SUIT_CLASSES][DD_LENGTH][DD_LENGTH][DD_LENGTH][DD_LENGTH];
    int8_t rank[DD_SUIT_CLASSES][DD_TOP_4][DD_RANKS][2];
    int8_t higher_cards[DD_SUIT_CLASSES][DD_SHORT_LENGTHS][DD_SEAT_SETS][2];
    int8_t guard[DD_SUIT_CLASSES][DD_LENGTH][DD_RANKS][DD_LENGTH][DD_TOP_1];
} dd_suit_weights;

typedef struct {
    int8_t rank[DD_TRICK_POSITIONS][DD_TOP_4][DD_RANKS][2];
    int8_t lengths[DD_TRICK_POSITIONS][DD_SHORT_LENGTHS][DD_ROLES];
    int8_t prospects[DD_TRICK_POSITIONS][DD_SUIT_CLASSES][DD_PROSPECTS][DD_SEAT_SETS][DD_ROLES];
    int8_t best_card[DD_TRICK_POSITIONS][DD_TOP_3][DD_RANKS][DD_RANKS][2];
} dd_contest_weights;

/* For the rest of the position. ordering.c picks the entries. */
typedef struct {
    int8_t target[DD_NEEDED][DD_SPARE][DD_SUIT_TYPES];
    int8_t trump_lengths[DD_SHORT_LENGTHS][DD_SUIT_TYPES];
    int8_t trump_tops[DD_TOP_3][DD_SUIT_TYPES];
    int8_t controls[DD_CONTROLS][DD_SUIT_TYPES];
} dd_choice_of_suit_weights;

typedef struct {
    int8_t target[DD_TRICK_POSITIONS][DD_NEEDED][DD_SPARE][DD_CARD_TYPES];
    int8_t history[DD_HISTORIES][DD_AGREEMENTS][DD_CARD_TYPES];
} dd_choice_of_card_weights;

typedef enum { DD_LEADING, DD_VOID, DD_FOLLOWING, DD_MOVE_KINDS } dd_move_kind;

typedef struct {
    dd_suit_weights suit[DD_FOLLOWING]; /* by kind; one who follows has no choice of suit */
    dd_contest_weights contest[2];      /* for following, and for ruffing */
    dd_choice_of_suit_weights choice_of_suit[DD_FOLLOWING];
    dd_choice_of_card_weights choice_of_card[DD_MOVE_KINDS];
} dd_weights;

/* From weights.bin, which holds the header and then the weights. */
extern const cr_weights_header *const dd_fitted_header;
extern const dd_weights *const dd_fitted_weights;

enum { DD_MOST_FEATURES = 11 };

/* For the trainer: the entries that make up a score, as offsets into dd_weights. */
typedef struct {
    uint32_t offsets[DD_MOST_FEATURES];
    int count;
} dd_features;

/* Reads an entry of `weights`, and notes it in `features` unless that is NULL. */
static inline int dd_read_weight(const dd_weights *weights, const int8_t *entry,
                                 dd_features *features)
{
    if (features)
        features->offsets[features->count++] = (uint32_t)(entry - (const int8_t *)weights);
    return *entry;
}

/* ---- Indexes ---- */

static inline unsigned dd_seat_set(bool left, bool partner, bool right)
{
    return (unsigned)left | (unsigned)partner << 1 | (unsigned)right << 2;
}

/* From a suit's four lengths in four bits each. */
static inline unsigned dd_short_lengths(unsigned lengths)
{
    unsigned over_three = (lengths >> 2 | lengths >> 3) & 0x1111;
    lengths = (lengths | over_three * 3) & 0x3333;
    return (lengths | lengths >> 6) & 0xFF;
}

static inline int dd_clamp(int value, int count)
{
    return value < count - 1 ? value : count - 1;
}

#endif
