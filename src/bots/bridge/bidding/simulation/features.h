/* The trick estimator's inputs: a few small numbers for each suit of a deal, as declarer sees it.
 * All suits have the same features and seats count from declarer, so the network need not learn
 * that suits and seats are interchangeable. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_FEATURES_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SIMULATION_FEATURES_H

#include "rules/bridge/bridge.h"

enum { BID_FEATURES = 56 };

typedef enum { BID_TRUMP_SUIT, BID_SIDE_SUIT, BID_NOTRUMP_SUIT, BID_SUIT_ROLES } bid_suit_role;

typedef struct {
    int8_t values[4][BID_FEATURES]; /* by suit */
    cr_suit strain;
} bid_features;

static inline bid_suit_role bid_role_of(cr_suit suit, cr_suit strain)
{
    return strain == CR_NO_SUIT ? BID_NOTRUMP_SUIT
           : suit == strain     ? BID_TRUMP_SUIT
                                : BID_SIDE_SUIT;
}

bid_features bid_features_of(const cr_bridge_cards hands[CR_SEATS], cr_seat declarer,
                             cr_suit strain);

#endif
