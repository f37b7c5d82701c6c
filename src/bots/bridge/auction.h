/* An auction as all four players understand it. It holds no cards. */
#ifndef CARDRULES_BOTS_BRIDGE_AUCTION_H
#define CARDRULES_BOTS_BRIDGE_AUCTION_H

#include "bots/bridge/meaning.h"

typedef struct {
    cr_bridge_round round; /* the calls so far, with no hand known */

    /* What each seat's calls have shown, taken together. A person may have bid otherwise, so no
     * deal need fit all four. */
    bid_ranges shown[CR_SEATS];
} bid_auction;

void bid_start(bid_auction *auction, cr_seat dealer, cr_vulnerability vulnerability);

#endif
