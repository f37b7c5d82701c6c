/* All that the bot is told about a board. */
#ifndef CARDRULES_BOTS_BRIDGE_VIEW_H
#define CARDRULES_BOTS_BRIDGE_VIEW_H

#include "bots/bridge/bidding/auction.h"

/* A round as its actor knows it: the moves, the actor's hand and, after the lead, dummy's. The
 * other hands are unknown, whatever the request held, so the bot cannot peek. */
typedef struct {
    cr_bridge_round round;
    bid_conventions conventions; /* none, unless the caller sets them */
} bridge_view;

/* Of a round that is not done: a hand that the actor would see at the table, but that is unknown.
 * CR_NO_SEAT where there is none. */
cr_seat bridge_view_missing_hand(const cr_bridge_round *round);

/* Of a round that is not done, and has no such hand. */
bridge_view bridge_view_of(const cr_bridge_round *round);

/* Starts `auction`, and infers from the calls so far. */
void bridge_view_infer_from_auction(const bridge_view *view, bid_auction *auction);

#endif
