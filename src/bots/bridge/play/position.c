#include "bots/bridge/play/position.h"

#include <assert.h>

static void place_cards(play_position *at)
{
    const cr_bridge_round *round = at->round;
    at->unseen = CR_BRIDGE_ALL_CARDS & ~round->played & ~cr_bridge_dealt_cards(&round->deal);
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        at->may_hold[seat] = round->deal.known[seat] ? cr_bridge_held_cards(round, seat)
                                                     : at->unseen & ~round->shown_out[seat];
    at->hand = at->may_hold[at->seat];
    at->theirs = at->may_hold[at->left] | at->may_hold[at->right];
    for (int i = 0; i < round->play_count; i++)
        at->played_by[cr_seat_after(round->leaders[i / CR_SEATS], i)] |=
            cr_bridge_only(round->play[i]);
}

static void read_trick(play_position *at)
{
    at->trick = cr_bridge_trick_at(at->round, at->round->play_count / CR_SEATS);
    if (at->trick.count == 0) return;
    int best = cr_bridge_winning_place(at->trick.cards, at->trick.count, at->trumps);
    at->winning = at->trick.cards[best];
    at->winner = cr_seat_after(at->trick.leader, best);
}

void play_read_position(play_position *at, const bridge_view *view)
{
    const cr_bridge_round *round = &view->round;
    assert(round->phase == CR_BRIDGE_PLAY && round->deal.known[round->turn]);
    *at = (play_position){
        .round = round,
        .trumps = cr_bridge_strain(round->contract.bid),
        .seat = round->turn,
        .left = cr_seat_after(round->turn, 1),
        .partner = cr_seat_after(round->turn, 2),
        .right = cr_seat_after(round->turn, 3),
        .is_declaring = cr_side_of(round->turn) == cr_side_of(round->contract.declarer),
        .legal = cr_bridge_legal_cards(round),
        .winner = CR_NO_SEAT,
    };
    bridge_view_infer_from_auction(view, &at->auction);
    place_cards(at);
    read_trick(at);
}

cr_bridge_cards play_equals(const cr_bridge_round *round, cr_bridge_card card)
{
    cr_bridge_cards hand = cr_bridge_held_cards(round, round->turn);
    cr_bridge_cards others = CR_BRIDGE_ALL_CARDS & ~round->played & ~hand;
    cr_bridge_trick trick = cr_bridge_trick_at(round, round->play_count / CR_SEATS);
    int best =
        cr_bridge_winning_place(trick.cards, trick.count, cr_bridge_strain(round->contract.bid));
    return sequence_of(hand, card,
                       trick.count ? others | cr_bridge_only(trick.cards[best]) : others);
}
