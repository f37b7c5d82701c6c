/* What a player works out from a view before choosing a card. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_POSITION_H
#define CARDRULES_BOTS_BRIDGE_PLAY_POSITION_H

#include "bots/bridge/play/holding.h"
#include "bots/bridge/view.h"

typedef struct {
    const cr_bridge_round *round; /* the view's */
    bid_auction auction;
    cr_suit trumps;
    cr_seat seat, left, partner, right; /* `seat` is on turn, and may be dummy */
    bool is_declaring;

    cr_bridge_cards hand, legal;
    cr_bridge_cards unseen;             /* in the two hidden hands, or three before the lead */
    cr_bridge_cards may_hold[CR_SEATS]; /* exact for a hand in view */
    cr_bridge_cards theirs;             /* what either opponent may hold */
    cr_bridge_cards played_by[CR_SEATS];

    cr_bridge_trick trick;  /* so far; it has no cards on lead */
    cr_bridge_card winning; /* in that trick */
    cr_seat winner;
} play_position;

/* A suit's card to lead, and its score: the higher, the better to lead. */
typedef struct {
    cr_bridge_card card;
    int score;
} play_plan;

/* From a view in the play, which it borrows. */
void play_read_position(play_position *at, const bridge_view *view);

/* The cards of the hand on turn that do the same job as this one, since no card that matters
 * separates them. */
cr_bridge_cards play_equals(const cr_bridge_round *round, cr_bridge_card card);

/* Those of the cards that beat the trick so far. */
static inline cr_bridge_cards play_beating(const play_position *at, cr_bridge_cards cards)
{
    cr_bridge_cards ruffs =
        cr_bridge_suit(at->winning) == at->trumps ? 0 : in_suit(cards, at->trumps);
    return above(cards, at->winning) | ruffs;
}

/* The tricks that the defenders need in all, to beat the contract. */
static inline int play_tricks_to_set(const cr_bridge_round *round)
{
    return CR_BRIDGE_HAND + 1 - cr_bridge_tricks_needed(round->contract.bid);
}

/* Whether a seat is known to be out of a side suit, and may have a trump. */
static inline bool play_can_ruff(const play_position *at, cr_seat seat, cr_suit suit)
{
    return !in_suit(at->may_hold[seat], suit) && in_suit(at->may_hold[seat], at->trumps);
}

#endif
