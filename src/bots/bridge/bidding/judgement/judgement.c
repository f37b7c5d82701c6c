#include "bots/bridge/bidding/judgement/judgement.h"

#include "bots/bridge/bidding/judgement/context.h"

/* Partner has doubled them for penalties, or has placed the contract after asking for aces. */
static bool is_settled(const bid_context *at)
{
    if (at->rules->is_forced) return false;
    if (at->self->has_shown_aces) return at->is_ours;
    return !at->is_ours && at->auction->round.contract.doubles == 1 && !at->partner->was_artificial;
}

/* Partner has gone on from our 3NT to four of a minor, which nobody would rather play. */
static bool is_pulled_from_notrump(const bid_context *at)
{
    const cr_bridge_round *round = &at->auction->round;
    return at->self->last_call == cr_bridge_bid(3, CR_NO_SUIT) &&
           at->partner->last_call == at->bid && !bid_is_game(at->bid) && !round->contract.doubles &&
           bid_player_at(at->auction, BID_LEFT)->last_call == CR_CALL_PASS;
}

/* With the opponents silent since, a cue bid and then a new suit shows a hand too good to stop. */
static bool is_new_suit_after_cue_bid(const bid_context *at)
{
    const cr_bridge_round *round = &at->auction->round;
    if (round->call_count < 6 || at->partner->last_call != at->bid || round->passes != 1 ||
        bid_is_game(at->bid) || at->strain == CR_NO_SUIT || at->self->suits >> at->strain & 1)
        return false;
    for (int place = round->call_count - 6; place >= 0; place -= CR_SEATS)
        if (round->calls[place] >= CR_FIRST_BID &&
            cr_bridge_strain(round->calls[place]) == at->strain)
            return false;
    cr_bridge_call earlier = round->calls[round->call_count - 6];
    return earlier >= CR_FIRST_BID && bid_is_theirs(at, cr_bridge_strain(earlier)) &&
           !bid_was_tagged(at->auction, 6, "michaels") &&
           bid_player_at(at->auction, BID_LEFT)->last_call == CR_CALL_PASS;
}

/* This hand's cue bid had the values for game, so partner's four of a minor does not end the
 * search. */
static bool is_minor_over_cue_bid(const bid_context *at)
{
    cr_bridge_call own = at->self->last_call;
    return at->level == 4 && !bid_is_game(at->bid) && at->partner->last_call == at->bid &&
           at->auction->round.passes == 1 && own >= CR_FIRST_BID && at->self->was_artificial &&
           bid_is_theirs(at, cr_bridge_strain(own)) && at->self->suits &&
           !bid_was_tagged(at->auction, 4, "michaels") &&
           !bid_was_tagged(at->auction, 4, "cueraise") &&
           bid_player_at(at->auction, BID_LEFT)->last_call == CR_CALL_PASS;
}

/* It may be a try for slam in the major that this hand has bid. */
static void return_to_game(const bid_context *at)
{
    at->rules->is_forced = true;
    for (cr_suit major = CR_HEARTS; major <= CR_SPADES; major++)
        if (at->self->suits >> major & 1)
            bid_add_candidate(at, bid_natural(at, 4, major, 4), "To play");
}

void bid_judge(const bid_auction *auction, bid_rules *rules)
{
    if (rules->is_complete) return;
    bid_context at = bid_context_of(auction, rules);
    if (!is_settled(&at)) {
        if (bid_must_take_out(&at)) {
            bid_judge_penalty_pass(&at);
            rules->is_forced = true;
        }
        if (is_new_suit_after_cue_bid(&at) || is_minor_over_cue_bid(&at)) rules->is_forced = true;
        if (is_pulled_from_notrump(&at)) return_to_game(&at);
        bid_judge_sure_defeat(&at);
        if (at.level >= 4) bid_judge_penalty(&at, true);
        bid_judge_game(&at);
        bid_judge_invitation(&at);
        if (at.level < 4) bid_judge_penalty(&at, true);
        bid_judge_competition(&at);
        bid_judge_penalty(&at, false);
        bid_judge_takeout(&at);
        bid_judge_escape(&at);
        bid_judge_partscore(&at);
    }
    /* A forced hand gets here only if every higher bid means something else. */
    rules->is_forced = false;
    bid_add_candidate(&at, bid_rule_for(CR_CALL_PASS), "");
}
