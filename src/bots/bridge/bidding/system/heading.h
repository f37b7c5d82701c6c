/* A table's heading: the auctions in which its rows apply. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HEADING_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HEADING_H

#include "bots/bridge/bidding/auction.h"
#include "bots/bridge/bidding/system/notation.h"

/* Whether the auction is one of the heading's. If so, `names` has the suits of its variables. */
bool bid_heading_matches(const char *heading, const bid_auction *auction, bid_names *names);

#endif
