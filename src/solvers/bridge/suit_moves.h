/* A player's moves in one suit, with the part of their scores that depends on that suit alone. */
#ifndef CARDRULES_SOLVERS_BRIDGE_SUIT_MOVES_H
#define CARDRULES_SOLVERS_BRIDGE_SUIT_MOVES_H

#include "solvers/bridge/position.h"
#include "solvers/bridge/weights.h"

enum { DD_NO_TRUMPS_IN_PLAY, DD_SIDE_SUIT, DD_TRUMP_SUIT };

/* Seats, counted from the player on turn. */
enum { DD_ME, DD_LEFT, DD_PARTNER, DD_RIGHT };

/* A contest is a turn on which the player could compete for the trick, by following suit or by
 * ruffing. This is how the trick stands then. */
typedef struct {
    int trick_position; /* see DD_TRICK_POSITIONS */
    int prospects;      /* see DD_PROSPECTS */
    int winning;        /* how many of the suit's top cards would win the trick so far */
    int holding;        /* and how many of those the opponent still to play cannot beat */
} dd_contest;

/* All that the moves depend on. */
typedef struct {
    dd_move_kind kind;
    int suit, class;
    unsigned holdings[CR_SEATS]; /* from the player on turn */
    unsigned lengths;            /* likewise, in four bits each */
    unsigned trump_holders;      /* for a lead: a bit for each of the other three seats */
    dd_contest contest;          /* for following and ruffing */
} dd_suit_view;

typedef struct {
    uint8_t card; /* stands for its whole sequence */
    uint8_t type; /* below DD_CARD_TYPES */
    int8_t score;
    uint8_t history; /* its last three outcomes, after a leading 1 bit */
} dd_suit_move;

/* A hand has the most sequences with every other card of a suit. */
enum { DD_MOST_SEQUENCES = 7 };

typedef struct {
    dd_suit_move moves[DD_MOST_SEQUENCES];
    uint8_t count;
    uint8_t type; /* below DD_SUIT_TYPES */
} dd_suit_moves;

/* Lists the sequences that could win the trick, and the lowest.
 * `features` is NULL, or has an item for each move. */
dd_suit_moves dd_list_suit_moves(const dd_weights *weights, const dd_suit_view *view,
                                 dd_features *features);

#endif
