/* Questions about a set of cards. 0 is no card, and is lower than any. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_HOLDING_H
#define CARDRULES_BOTS_BRIDGE_PLAY_HOLDING_H

#include "rules/bridge/bridge.h"

enum { PLAY_TEN = 10 };

static inline int count_of(cr_bridge_cards cards)
{
    return cr_bridge_count(cards);
}

static inline bool holds(cr_bridge_cards cards, cr_bridge_card card)
{
    return cards & cr_bridge_only(card);
}

static inline bool is_honour(cr_bridge_card card)
{
    return cr_bridge_rank(card) >= PLAY_TEN;
}

/* No card is in CR_NO_SUIT, so at no trumps nobody has trumps. */
static inline cr_bridge_cards in_suit(cr_bridge_cards cards, cr_suit suit)
{
    return suit == CR_NO_SUIT ? 0 : cards & cr_bridge_whole_suit(suit);
}

static inline cr_bridge_card highest_of(cr_bridge_cards cards)
{
    return cards ? (cr_bridge_card)(63 - __builtin_clzll(cards)) : 0;
}

static inline cr_bridge_card lowest_of(cr_bridge_cards cards)
{
    return cards ? (cr_bridge_card)__builtin_ctzll(cards) : 0;
}

/* Those of the card's suit that are higher. */
static inline cr_bridge_cards above(cr_bridge_cards cards, cr_bridge_card card)
{
    return in_suit(cards, cr_bridge_suit(card)) & ~(2 * cr_bridge_only(card) - 1);
}

/* Those of the card's suit that are lower. */
static inline cr_bridge_cards below(cr_bridge_cards cards, cr_bridge_card card)
{
    return in_suit(cards, cr_bridge_suit(card)) & (cr_bridge_only(card) - 1);
}

/* Of one suit's cards: those that beat all of `rivals` in that suit. */
static inline cr_bridge_cards winners_of(cr_bridge_cards cards, cr_bridge_cards rivals)
{
    cr_bridge_card best = highest_of(in_suit(rivals, cr_bridge_suit(highest_of(cards))));
    return best ? above(cards, best) : cards;
}

/* Those in the card's suit that no card of `rivals` separates from it. */
static inline cr_bridge_cards sequence_of(cr_bridge_cards cards, cr_bridge_card card,
                                          cr_bridge_cards rivals)
{
    cr_bridge_card ceiling = lowest_of(above(rivals, card));
    cr_bridge_card floor = highest_of(below(rivals, card));
    cards = in_suit(cards, cr_bridge_suit(card));
    if (ceiling) cards = below(cards, ceiling);
    return floor ? above(cards, floor) : cards;
}

/* Visits the cards from the lowest up. */
#define EACH_CARD(card, cards)                                                                     \
    for (cr_bridge_card card = lowest_of(cards); (card);                                           \
         (card) = lowest_of((cards) & ~(2 * cr_bridge_only(card) - 1)))

#endif
