/* Move ordering: which cards to try first. The search stops at the first card that succeeds, so
 * its size depends mostly on trying first a card that succeeds, and whose proof is short. */
#ifndef CARDRULES_SOLVERS_BRIDGE_ORDERING_H
#define CARDRULES_SOLVERS_BRIDGE_ORDERING_H

#include "solvers/bridge/suit_moves.h"

enum { DD_CACHE_BITS = 13 };

/* A suit keeps its layout while the others are played, so the search meets the same one again and
 * again. Its moves are therefore cached, each with its history of successes and failures. */
typedef struct {
    uint64_t key;
    dd_suit_moves list;
} dd_cached_suit;

/* The fitted weights, and what this search has learnt so far. */
typedef struct {
    const dd_weights *weights;
    uint8_t last_lead[CR_BRIDGE_HAND + 1][CR_SEATS]; /* killer moves: the last that succeeded, by
                                                        tricks left and seat */
    uint8_t last_discard[DD_SUITS][CR_SEATS];        /* likewise, by the suit led and seat */
    dd_cached_suit cache[1 << DD_CACHE_BITS];
} dd_ordering;

/* Packed from the top: a score, the offset of the move's history in the cache, and the card. The
 * higher number is the better move. */
typedef int64_t dd_move;

static inline dd_card dd_card_to_play(dd_move move)
{
    return (uint8_t)move;
}

void dd_ordering_open(dd_ordering *ordering, const dd_weights *weights);

/* Lists one card of each legal sequence that could win the trick or is its suit's lowest, and
 * returns how many. `table_lead` is the table's suggestion, or DD_NO_CARD. */
int dd_list_moves(dd_ordering *ordering, const dd_trick *trick, dd_card table_lead,
                  dd_move moves[CR_BRIDGE_HAND]);

/* The same for the trainer, with the entries that make up each score. */
int dd_list_features(dd_ordering *ordering, const dd_trick *trick, dd_card table_lead,
                     dd_move moves[CR_BRIDGE_HAND], dd_features features[CR_BRIDGE_HAND]);

/* Tells the ordering how one of several moves turned out. */
void dd_ordering_update_history(dd_ordering *ordering, const dd_trick *trick, dd_move move,
                                bool succeeded);

#endif
