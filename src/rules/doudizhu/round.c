/* The referee of one round of the standard game: bidding, play and score. */
#include "cardrules/doudizhu.h"

void cr_doudizhu_start(cr_doudizhu_round *round, const cr_doudizhu_cards hands[CR_DOUDIZHU_SEATS],
                       cr_doudizhu_cards kitty)
{
    *round = (cr_doudizhu_round){
        .hands = {hands[0], hands[1], hands[2]},
        .kitty = kitty,
        .landlord = CR_NOBODY,
        .last_player = CR_NOBODY,
        .multiplier = 1,
    };
}

void cr_doudizhu_appoint(cr_doudizhu_round *round, int landlord, int64_t stake)
{
    round->phase = CR_DOUDIZHU_PLAY;
    round->turn = round->landlord = landlord;
    round->stake = stake;
    round->hands[landlord] += round->kitty;
}

static void finish(cr_doudizhu_round *round)
{
    round->phase = CR_DOUDIZHU_DONE;
    round->turn = CR_NOBODY;
}

bool cr_doudizhu_may_bid(const cr_doudizhu_round *round, int bid)
{
    if (round->phase != CR_DOUDIZHU_BIDDING) return false;
    return bid == 0 || (bid > round->stake && bid <= CR_HIGHEST_BID);
}

bool cr_doudizhu_bid(cr_doudizhu_round *round, int bid)
{
    if (!cr_doudizhu_may_bid(round, bid)) return false;
    round->bids[round->bid_count++] = bid;
    round->turn++;
    if (bid) round->stake = bid;
    if (bid < CR_HIGHEST_BID && round->bid_count < CR_DOUDIZHU_SEATS) return true;

    if (round->stake == 0) {
        finish(round);
        return true;
    }
    int highest = 0;
    while (round->bids[highest] != round->stake) highest++;
    cr_doudizhu_appoint(round, highest, round->stake);
    return true;
}

/* The landlord makes every third move, starting with the first. */
static bool ends_in_spring(const cr_doudizhu_round *round)
{
    int by_landlord = 0;
    int by_peasants = 0;
    for (int i = 0; i < round->play_count; i++)
        if (round->plays[i].cards) ++*(i % CR_DOUDIZHU_SEATS ? &by_peasants : &by_landlord);
    return round->last_player == round->landlord ? by_peasants == 0 : by_landlord == 1;
}

cr_doudizhu_verdict cr_doudizhu_make_play(cr_doudizhu_round *round, cr_doudizhu_cards cards)
{
    int seat = round->turn;
    cr_doudizhu_play play = cr_doudizhu_classify(CR_DOUDIZHU_STANDARD, cards);
    cr_doudizhu_verdict verdict = cr_doudizhu_check(play, round->last, round->hands[seat]);
    if (verdict != CR_ALLOWED) return verdict;

    round->plays[round->play_count++] = play;
    round->hands[seat] -= cards;
    round->turn = (seat + 1) % CR_DOUDIZHU_SEATS;
    if (cards) {
        round->last = play;
        round->last_player = seat;
    } else if (round->turn == round->last_player) {
        round->last = (cr_doudizhu_play){0};
        round->last_player = CR_NOBODY;
    }
    if (play.pattern == CR_BOMB || play.pattern == CR_ROCKET) round->multiplier *= 2;
    if (!round->hands[seat]) {
        round->spring = ends_in_spring(round);
        if (round->spring) round->multiplier *= 2;
        finish(round);
    }
    return CR_ALLOWED;
}

cr_doudizhu_winner cr_doudizhu_winner_of(const cr_doudizhu_round *round)
{
    if (round->phase != CR_DOUDIZHU_DONE || round->landlord == CR_NOBODY) return CR_NO_WINNER;
    return round->last_player == round->landlord ? CR_LANDLORD_WON : CR_PEASANTS_WON;
}

bool cr_doudizhu_may_see(const cr_doudizhu_round *round, int viewer, int seat)
{
    return viewer == CR_NOBODY || viewer == seat || round->phase == CR_DOUDIZHU_DONE;
}

int64_t cr_doudizhu_score(const cr_doudizhu_round *round, int seat)
{
    int64_t from_each_peasant = round->stake * round->multiplier;
    if (round->last_player != round->landlord) from_each_peasant = -from_each_peasant;
    return seat == round->landlord ? 2 * from_each_peasant : -from_each_peasant;
}
