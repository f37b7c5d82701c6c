/* The defenders' standard signals. A defender's first card in a side suit is one, if it is a spot
 * card that is not played to win the trick. High encourages, or shows an even number. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_SIGNALS_H
#define CARDRULES_BOTS_BRIDGE_PLAY_SIGNALS_H

#include "bots/bridge/play/position.h"

typedef enum {
    PLAY_NO_SIGNAL,
    PLAY_ATTITUDE, /* on partner's lead */
    PLAY_COUNT,    /* on declarer's or dummy's */
    PLAY_DISCARD,  /* attitude to the suit thrown */
} play_signal_kind;

/* A card as a signal, with what everybody could see when it was played. */
typedef struct {
    play_signal_kind kind;
    cr_bridge_card card, led;
    cr_suit trumps;
    cr_bridge_cards gone;  /* the cards played before it */
    cr_bridge_cards spots; /* the suit's cards that would have been a signal too */
} play_signal;

/* The signal that a seat has given in a suit; its kind is PLAY_NO_SIGNAL if there was none. */
play_signal play_signal_given(const play_position *at, cr_seat seat, cr_suit suit);

/* The card with which a player who was dealt this hand gives that signal: the highest that it can
 * spare, or its lowest. */
cr_bridge_card play_signal_card(const play_signal *signal, cr_bridge_cards dealt);

/* For the hand on turn, which means to part with `card`: the one of `choices` to play for it. */
cr_bridge_card play_with_signal(const play_position *at, cr_bridge_card card,
                                cr_bridge_cards choices);

typedef enum { PLAY_DISCOURAGED = -1, PLAY_UNCLEAR, PLAY_ENCOURAGED } play_attitude;

/* What a defender makes of partner's signal in a suit, from the spot cards that it cannot see. */
play_attitude play_partners_attitude(const play_position *at, cr_suit suit);

#endif
