/* Every multiset of cards that a hand can draw, each listed once however many orders reach it.
 * The chance of a multiset, and all that follows it, does not depend on the order. */
#ifndef CARDRULES_SOLVERS_BLACKJACK_DRAWS_H
#define CARDRULES_SOLVERS_BLACKJACK_DRAWS_H

#include "rules/blackjack/blackjack.h"

/* Five bits for each value: how many cards have it. `+` joins two. */
typedef uint64_t cr_multiset;

static inline cr_multiset cr_multiset_one(int value)
{
    return UINT64_C(1) << (5 * value);
}

static inline int cr_multiset_count_of(cr_multiset cards, int value)
{
    return (int)(cards >> (5 * value)) & 31;
}

/* The most is for a hand with no cards yet. */
enum { CR_MOST_DRAWS = 3073, CR_NO_DRAW = 0 };

typedef struct {
    cr_multiset cards; /* that were drawn */
    uint16_t next[11]; /* by the value drawn next; CR_NO_DRAW for a bust, or no such draw */
    uint8_t size;      /* cards drawn */
    uint8_t hard_total;
    bool has_ace;
} cr_draw;

/* Breadth first: the empty draw is first, and a draw comes before all that follow from it. */
typedef struct {
    cr_draw all[CR_MOST_DRAWS];
    int count;
    uint16_t slots[4096]; /* a hash table of indices into `all` */
} cr_draws;

static inline cr_hand_value cr_draw_value(const cr_draw *draw)
{
    return cr_blackjack_total(draw->hard_total, draw->has_ace);
}

/* Starts with the empty draw of a hand that holds these cards. */
void cr_draws_start(cr_draws *draws, const uint8_t *cards, int count);

/* Links a draw to the one with a card more, which is added if it is new. A bust is left out. */
void cr_draws_extend(cr_draws *draws, int from, int value);

#endif
