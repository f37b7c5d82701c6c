/* Every multiset of cards that a hand can draw, each listed once however many orders reach it.
 * The chance of a multiset, and all that follows it, does not depend on the order. */
#ifndef CARDRULES_RULES_BLACKJACK_DRAWS_H
#define CARDRULES_RULES_BLACKJACK_DRAWS_H

#include "cardrules/blackjack.h"

/* The most is for a split two, which can draw 19 points: at most 1,900 multisets. */
enum { CR_MOST_DRAWS = 2048, CR_NO_DRAW = 0 };

typedef struct {
    uint64_t cards;    /* five bits for each value: how many were drawn */
    uint16_t next[11]; /* by the value drawn next; CR_NO_DRAW for a bust, or no such draw */
    uint8_t size;      /* cards drawn */
    uint8_t hard_total;
    bool has_ace;
} cr_draw;

/* Breadth first: the empty draw is first, and a draw comes before all that follow from it. */
typedef struct {
    cr_draw all[CR_MOST_DRAWS];
    int count;
    uint16_t slots[2 * CR_MOST_DRAWS]; /* a hash table of indices into `all` */
} cr_draws;

static inline int cr_draw_count_of(const cr_draw *draw, int value)
{
    return (int)(draw->cards >> (5 * value)) & 31;
}

static inline cr_hand_value cr_draw_value(const cr_draw *draw)
{
    return cr_blackjack_total(draw->hard_total, draw->has_ace);
}

/* Starts with the empty draw of a hand that holds these cards. */
void cr_draws_start(cr_draws *draws, const uint8_t *cards, int count);

/* Links a draw to the one with a card more, which is added if it is new. A bust is left out. */
void cr_draws_extend(cr_draws *draws, int from, int value);

#endif
