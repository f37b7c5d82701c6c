/* A round before its play: the start, the bidding and the doubling. */
#include "rules/doudizhu/doudizhu.h"

static int seat_after(int seat, int steps)
{
    return (seat + steps) % CR_DOUDIZHU_SEATS;
}

void cr_doudizhu_start(cr_doudizhu_round *round, const cr_doudizhu_setup *setup)
{
    *round = (cr_doudizhu_round){
        .room = setup->room,
        .kitty = setup->deal.kitty,
        .unseen = CR_DOUDIZHU_ALL_FACES - setup->deal.kitty,
        .turn = setup->first_bidder,
        .first_bidder = setup->first_bidder,
        .top_bidder = CR_NOBODY,
        .landlord = CR_NOBODY,
        .stake = setup->base_stake,
        .last_player = CR_NOBODY,
        .factors = {1, 1, 1, 1},
    };
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) {
        cr_doudizhu_faces hand = setup->deal.hands[seat];
        round->players[seat] = (cr_doudizhu_player){
            .is_known = hand != 0,
            .faces = hand,
            .unseen_count = hand ? 0 : CR_DOUDIZHU_DEALT,
            .shown = setup->shown[seat],
            .balance = setup->balances[seat],
        };
        round->unseen -= hand;
        if (setup->shown[seat] > round->factors.shown) round->factors.shown = setup->shown[seat];
    }
}

void cr_doudizhu_appoint(cr_doudizhu_round *round, int landlord)
{
    round->landlord = landlord;
    round->players[landlord].faces |= round->kitty;
    bool doubles = round->room.doubling != CR_NO_DOUBLING;
    round->phase = doubles ? CR_DOUDIZHU_DOUBLING : CR_DOUDIZHU_PLAY;
    round->turn = seat_after(landlord, doubles);
}

bool cr_doudizhu_may_bid(const cr_doudizhu_round *round, int bid)
{
    if (round->phase != CR_DOUDIZHU_BIDDING) return false;
    if (round->room.bidding == CR_ROB_BIDDING) return bid == 0 || bid == 1;
    return bid == 0 || (bid > round->top_bid && bid <= CR_HIGHEST_BID);
}

/* Each seat has one bid, and a 3 ends them. If anybody robbed, the caller has one more. */
static int next_bidder(const cr_doudizhu_round *round)
{
    if (round->top_bid == CR_HIGHEST_BID) return CR_NOBODY;
    if (round->bid_count < CR_DOUDIZHU_SEATS) return seat_after(round->turn, 1);
    if (round->bid_count > CR_DOUDIZHU_SEATS || round->factors.robs == 1) return CR_NOBODY;
    return seat_after(round->first_bidder, round->bids[0] ? 0 : 1);
}

bool cr_doudizhu_bid(cr_doudizhu_round *round, int bid)
{
    if (!cr_doudizhu_may_bid(round, bid)) return false;
    round->bids[round->bid_count++] = bid;
    if (bid) {
        if (round->room.bidding == CR_ROB_BIDDING && round->top_bid) round->factors.robs *= 2;
        round->top_bid = bid;
        round->top_bidder = round->turn;
    }
    round->turn = next_bidder(round);
    if (round->turn != CR_NOBODY) return true;

    if (round->top_bid) {
        round->stake *= round->top_bid;
        cr_doudizhu_appoint(round, round->top_bidder);
    } else {
        round->phase = CR_DOUDIZHU_DONE;
    }
    return true;
}

bool cr_doudizhu_may_double(const cr_doudizhu_round *round, int factor)
{
    if (round->phase != CR_DOUDIZHU_DOUBLING) return false;
    return factor == 1 || factor == 2 || (factor == 4 && round->room.doubling == CR_SUPER_DOUBLING);
}

bool cr_doudizhu_double(cr_doudizhu_round *round, int factor)
{
    if (!cr_doudizhu_may_double(round, factor)) return false;
    round->doubles[round->double_count++] = factor;
    if (round->turn == round->landlord)
        round->phase = CR_DOUDIZHU_PLAY;
    else
        round->turn = seat_after(round->turn, 1);
    return true;
}
