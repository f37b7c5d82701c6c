/* What the calls and cards so far say about a hidden hand. None of it is certain, since a person
 * may bid or play otherwise, so a hand that goes against a clue is unlikely, but possible. */
#ifndef CARDRULES_BOTS_BRIDGE_CLUES_H
#define CARDRULES_BOTS_BRIDGE_CLUES_H

#include "bots/bridge/position.h"

typedef struct {
    const play_position *at;
    cr_seat seat;
    bid_ranges shown;
    uint8_t doubts[64]; /* by card: how much the play speaks against the seat's holding it */
} play_clues;

play_clues play_clues_about(const play_position *at, cr_seat seat);

/* How unlikely it is that the seat still holds just these cards: each unit halves the chance. */
int play_doubt(const play_clues *clues, cr_bridge_cards held);

#endif
