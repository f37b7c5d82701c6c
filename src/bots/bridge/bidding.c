#include "bots/bridge/bidding.h"

enum { OPENING = 12, GAME = 25 };

bool bid_explain(const bid_auction *auction, cr_bridge_call call, bid_meaning *meaning)
{
    const cr_bridge_round *round = &auction->round;
    const bid_ranges *partner = &auction->shown[cr_seat_after(round->turn, 2)];
    *meaning = (bid_meaning){.shows = bid_any_hand(), .text = "Nothing to say"};
    if (call < CR_FIRST_BID) return call == CR_CALL_PASS;
    cr_suit strain = cr_bridge_strain(call);
    if (round->contract.bid == CR_CALL_PASS && call < cr_bridge_bid(1, CR_NO_SUIT)) {
        meaning->text = "An opening bid";
        meaning->shows.hcp.least = OPENING;
        meaning->shows.suits[strain].least = strain >= CR_HEARTS ? 5 : 3;
        return true;
    }
    bool is_major_game = call == cr_bridge_bid(4, CR_HEARTS) || call == cr_bridge_bid(4, CR_SPADES);
    if (partner->hcp.least != OPENING || !(is_major_game || call == cr_bridge_bid(3, CR_NO_SUIT)))
        return false;
    meaning->text = "Enough for game";
    meaning->shows.hcp.least = GAME - OPENING;
    if (is_major_game)
        meaning->shows.suits[strain].least = (int8_t)(8 - partner->suits[strain].least);
    return true;
}

bool bid_hear(bid_auction *auction, cr_bridge_call call, bid_meaning *meaning)
{
    bid_meaning heard;
    bool has_meaning = bid_explain(auction, call, &heard);
    if (has_meaning && call != CR_CALL_PASS) auction->shown[auction->round.turn] = heard.shows;
    cr_bridge_make_call(&auction->round, call);
    if (meaning) *meaning = heard;
    return has_meaning;
}

cr_bridge_call bid_choose(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                          bid_meaning *meaning)
{
    (void)seed;
    cr_bridge_call call = CR_BRIDGE_CALLS - 1;
    while (!cr_bridge_may_call(&auction->round, call) || !bid_explain(auction, call, meaning) ||
           !bid_ranges_fit(&meaning->shows, hand))
        call--;
    return call;
}
