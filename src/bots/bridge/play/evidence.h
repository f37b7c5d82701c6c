/* What the calls and cards so far say about a hidden hand. None of it is certain, since a person
 * may bid or play otherwise, so a hand that goes against the evidence is unlikely, but possible. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_EVIDENCE_H
#define CARDRULES_BOTS_BRIDGE_PLAY_EVIDENCE_H

#include "bots/bridge/play/signals.h"

typedef struct {
    const play_position *at;
    cr_seat seat;
    bid_ranges shown;
    uint8_t penalties[64];  /* by card: how much the play speaks against the seat's holding it */
    play_signal signals[4]; /* by suit */
} play_evidence;

play_evidence play_evidence_about(const play_position *at, cr_seat seat);

/* The negative log-likelihood, in bits, that the seat still holds exactly these cards: each unit of
 * penalty halves the chance. */
int play_hand_penalty(const play_evidence *evidence, cr_bridge_cards held);

#endif
