#include "bots/bridge/bidding/inference.h"

#include "bots/bridge/bidding/system/notation.h"

bool bid_narrow_by_call(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
{
    if (!bid_rules_find(rules, call)) return false;
    if (bid_rules_narrow(rules, call, hands) || call == CR_CALL_PASS) return true;
    bid_hands wider = *hands;
    for (int i = 0; i < wider.count; i++) wider.shapes[i].points = UINT32_MAX;
    if (!bid_rules_narrow(rules, call, &wider)) {
        bid_hands_fill(&wider);
        if (!bid_rules_narrow(rules, call, &wider)) return false;
    }
    *hands = wider;
    return true;
}

static void add_purpose(bid_meaning *meaning, cr_text purpose)
{
    for (int i = 0; i < meaning->purpose_count; i++)
        if (bid_is_same_text(meaning->purposes[i], purpose)) return;
    if (meaning->purpose_count < BID_MAX_PURPOSES)
        meaning->purposes[meaning->purpose_count++] = purpose;
}

bool bid_meaning_of(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                    bid_meaning *meaning)
{
    bid_hands hands;
    bid_hands_fill(&hands);
    if (!bid_rules_narrow(rules, call, &hands)) return false;
    const bid_rule *first = bid_rules_find(rules, call);
    *meaning = (bid_meaning){
        .shows = bid_hands_ranges(&hands),
        .is_forcing = first->force != BID_NOT_FORCING,
        .is_game_forcing = first->force == BID_GAME_FORCING,
        .needs_alert = first->is_artificial,
    };

    hands = bid_player_at(auction, BID_SELF)->hands;
    bid_narrow_by_call(rules, call, &hands);
    meaning->summary = (bid_summary){
        .ranges = bid_hands_ranges(&hands),
        .usual_hcp = bid_hands_usual_points(&hands),
        .is_balanced = bid_hands_are_balanced(&hands),
        .omitted_suits =
            call >= CR_FIRST_BID ? bid_their_suits(auction) & ~bid_our_suits(auction) : 0,
    };
    for (const bid_rule *rule = first; rule < rules->all + rules->count; rule++)
        if (rule->call == call && rule->purpose.size && bid_rules_reach(rules, rule, &hands))
            add_purpose(meaning, rule->purpose);
    return true;
}
