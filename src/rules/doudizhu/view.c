/* What each viewer may see of a round. */
#include <assert.h>

#include "rules/doudizhu/doudizhu.h"

bool cr_doudizhu_may_see(const cr_doudizhu_round *round, int viewer, int seat)
{
    const cr_doudizhu_player *player = &round->players[seat];
    return player->is_known && (viewer == CR_REFEREE || viewer == seat || player->shown ||
                                round->phase == CR_DOUDIZHU_DONE);
}

bool cr_doudizhu_may_see_moves(const cr_doudizhu_round *round, int viewer)
{
    return round->players[round->turn].is_known && (viewer == CR_REFEREE || viewer == round->turn);
}

cr_doudizhu_cards cr_doudizhu_counter(const cr_doudizhu_round *round, int viewer)
{
    bool has_hand = viewer != CR_NOBODY && viewer != CR_REFEREE && round->players[viewer].is_known;
    return CR_DOUDIZHU_DECK - cr_doudizhu_cards_of(round->played) -
           (has_hand ? cr_doudizhu_hand(round, viewer) : 0);
}

cr_doudizhu_view cr_doudizhu_view_of(const cr_doudizhu_round *round)
{
    assert(round->phase != CR_DOUDIZHU_DONE && round->players[round->turn].is_known);
    cr_doudizhu_view view = {
        .rules = round->room.rules,
        .bidding = round->room.bidding,
        .phase = round->phase,
        .seat = round->turn,
        .hand = cr_doudizhu_hand(round, round->turn),
        .first_bidder = round->first_bidder,
        .bid_count = round->bid_count,
        .landlord = round->landlord,
        .plays = round->plays,
        .play_count = round->play_count,
    };
    memcpy(view.bids, round->bids, sizeof view.bids);
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++)
        if (cr_doudizhu_may_see(round, CR_NOBODY, seat))
            view.shown[seat] = cr_doudizhu_hand(round, seat);
    for (int number = 0; number <= CR_HIGHEST_DOUBLE; number++)
        if (cr_doudizhu_may_bid(round, number) || cr_doudizhu_may_double(round, number))
            view.legal_numbers |= 1U << number;
    if (round->landlord == CR_NOBODY)
        view.rules.wild = 0;
    else
        view.kitty = cr_doudizhu_cards_of(round->kitty);
    return view;
}
