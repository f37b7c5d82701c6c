/* The ways of counting a hand. A count is the high-card points plus a credit for the shape. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_VALUATION_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_VALUATION_H

#include "rules/bridge/bridge.h"

/* Counts and averages are in quarters of a point, or of a card. */
enum { BID_UNIT = 4 };

typedef enum {
    BID_NO_COUNT,
    BID_LENGTH_POINTS, /* 1 for each card after a suit's fourth */
    BID_DUMMY_POINTS,  /* 1, 2 and 3 for short side suits, or 1, 3 and 5 with four trumps */
    BID_TWO_LONGEST,   /* the cards in the two longest suits, for the Rule of 20 */
    BID_SUIT_LENGTH,   /* the cards in one suit, for the Rule of 15 */
    BID_STRENGTH,      /* playing strength: the sum for two hands predicts their tricks */
    BID_DEFENCE,       /* the same against the opponents' contract */
} bid_count;

/* A shape's credit, with `strain` as trumps. */
int bid_shape_credit(const uint8_t lengths[4], bid_count count, cr_suit strain);

/* A shape's BID_STRENGTH is the sum of its suits', up to a limit, so that even a freak's bids
 * promise some high cards. */
enum { BID_MAX_SHAPE_STRENGTH = 8 * BID_UNIT };
int bid_suit_strength(cr_suit suit, int length, cr_suit strain);

bool bid_is_balanced(const uint8_t lengths[4]);

/* What the honours are worth beyond their points: at most BID_UNIT either way. `their_suits` has a
 * bit for each suit that the opponents have bid. */
int bid_honour_credit(cr_bridge_cards hand, cr_suit strain, unsigned their_suits);

bool bid_has_stopper(cr_bridge_cards hand, cr_suit suit);

typedef enum {
    BID_POOR_SUIT,
    BID_FAIR_SUIT, /* 4 points, with 1 for the ten */
    BID_GOOD_SUIT, /* three of the top five honours */
    BID_TOP_SUIT,  /* two of the top three */
} bid_quality;

bid_quality bid_suit_quality(cr_bridge_cards hand, cr_suit suit);

/* The tricks that a defender can count on against a contract in this strain: cards at the top of a
 * side suit, until it may be ruffed, and trumps that cannot all be beaten. */
int bid_sure_tricks(cr_bridge_cards hand, cr_suit strain);

int bid_count_rank(cr_bridge_cards hand, int rank);

#endif
