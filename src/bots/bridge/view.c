#include "bots/bridge/view.h"

#include <assert.h>

#include "bots/bridge/bidding/bidder.h"

cr_seat bridge_view_missing_hand(const cr_bridge_round *round)
{
    assert(round->phase != CR_BRIDGE_DONE);
    cr_seat actor = cr_bridge_actor(round);
    if (!round->deal.known[actor]) return actor;
    cr_seat dummy = cr_bridge_dummy(round);
    return round->play_count > 0 && !round->deal.known[dummy] ? dummy : CR_NO_SEAT;
}

bridge_view bridge_view_of(const cr_bridge_round *round)
{
    assert(bridge_view_missing_hand(round) == CR_NO_SEAT);
    bridge_view view = {.round = *round};
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        if (cr_bridge_may_see(round, (int)cr_bridge_actor(round), seat)) continue;
        view.round.deal.known[seat] = false;
        view.round.deal.hands[seat] = 0;
    }
    return view;
}

void bridge_view_infer_from_auction(const bridge_view *view, bid_auction *auction)
{
    bid_start(auction, view->round.dealer, view->round.vulnerability);
    auction->conventions = view->conventions;
    for (int i = 0; i < view->round.call_count; i++) bid_infer(auction, view->round.calls[i], NULL);
}
