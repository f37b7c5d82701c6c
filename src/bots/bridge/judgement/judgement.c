#include "bots/bridge/judgement/judgement.h"

#include "bots/bridge/judgement/outlook.h"

/* Partner has doubled them for penalties, or has placed the contract after asking for aces. */
static bool is_settled(const bid_outlook *at)
{
    if (at->rules->is_forced) return false;
    if (at->self->has_told_aces) return at->is_ours;
    return !at->is_ours && at->auction->round.contract.doubles == 1 && !at->partner->was_artificial;
}

void bid_judge(const bid_auction *auction, bid_rules *rules)
{
    if (rules->is_complete) return;
    bid_outlook at = bid_outlook_of(auction, rules);
    if (!is_settled(&at)) {
        if (at.level >= 4) bid_judge_penalty(&at, true);
        bid_judge_game(&at);
        bid_judge_invitation(&at);
        if (at.level < 4) bid_judge_penalty(&at, true);
        bid_judge_competition(&at);
        bid_judge_penalty(&at, false);
        bid_judge_partscore(&at);
    }
    /* A forced hand gets here only if every higher bid means something else. */
    rules->is_forced = false;
    bid_offer(&at, bid_rule_for(CR_CALL_PASS), "");
}

/* A bid is taken as natural, with the values for its level, unless it is in the opponents' suit. */
bid_rule bid_guess(const bid_auction *auction, cr_bridge_call call)
{
    bid_rule rule = bid_rule_for(call);
    if (call < CR_FIRST_BID) return rule;
    cr_suit strain = cr_bridge_strain(call);
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    if (strain == CR_NO_SUIT) {
        rule.hcp.least = 6;
    } else if (partner->suits >> strain & 1) {
        bid_ask_length(&rule, strain, 3, CR_BRIDGE_HAND);
    } else if (bid_their_suits(auction) >> strain & 1 && !bid_is_game(call)) {
        rule.hcp.least = 10;
        rule.is_artificial = true;
        rule.force = BID_FORCING;
    } else {
        int level = cr_bridge_level(call);
        bid_ask_length(&rule, strain, level == 1 ? 4 : level < 4 ? 5 : 6, CR_BRIDGE_HAND);
    }
    return rule;
}
