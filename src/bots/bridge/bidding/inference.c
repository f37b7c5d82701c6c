#include "bots/bridge/bidding/inference.h"

#include "bots/bridge/bidding/system/notation.h"

/* Believes a call that none of the hands would make. False where no other would either. */
static bool narrow_despite_earlier_calls(const bid_rules *rules, cr_bridge_call call,
                                         bid_hands *hands)
{
    bid_hands wider = *hands;
    for (int i = 0; i < wider.count; i++) wider.shapes[i].points = UINT32_MAX;
    if (!bid_rules_narrow(rules, call, &wider)) {
        bid_hands_fill(&wider);
        if (!bid_rules_narrow(rules, call, &wider)) return false;
    }
    *hands = wider;
    return true;
}

bool bid_narrow_by_call(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
{
    if (!bid_rules_find(rules, call)) return false;
    return bid_rules_narrow(rules, call, hands) || call == CR_CALL_PASS ||
           narrow_despite_earlier_calls(rules, call, hands);
}

/* Every hand that might make the call, whatever its seat bid before. False for none. */
static bool find_callers(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
{
    bid_hands_fill(hands);
    return bid_rules_narrow(rules, call, hands);
}

bool bid_deviating_ranges(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                          bid_ranges *ranges)
{
    bid_hands callers;
    if (!bid_may_deviate(auction) || !find_callers(rules, call, &callers)) return false;
    *ranges = bid_hands_ranges(&callers);
    return bid_ranges_intersect(ranges, &auction->shown[auction->round.turn]);
}

/* Widens the summary of a call that `shows` so much, to hold of a seat that has deviated. Such a
 * seat is balanced only if it was so already, or if the call itself says so. */
static void allow_for_deviation(const bid_auction *auction, bid_ranges shows, bool shows_balanced,
                                bid_summary *summary)
{
    if (!bid_ranges_intersect(&shows, &auction->shown[auction->round.turn])) return;
    summary->ranges = bid_ranges_union(&summary->ranges, &shows);
    if (shows_balanced) return;
    summary->is_balanced &= bid_hands_are_balanced(&bid_player_at(auction, BID_SELF)->hands);
    for (int suit = 0; suit < 4; suit++)
        summary->is_balanced &= shows.suits[suit].least >= 2 && shows.suits[suit].most <= 5;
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
    if (!find_callers(rules, call, &hands)) return false;
    bool shows_balanced = bid_hands_are_balanced(&hands);
    const bid_rule *first = bid_rules_find(rules, call);
    *meaning = (bid_meaning){
        .shows = bid_hands_ranges(&hands),
        .is_forcing = first->force != BID_NOT_FORCING,
        .is_game_forcing = first->force == BID_GAME_FORCING,
        .needs_alert = first->is_artificial,
    };

    /* Partner does not believe a pass that contradicts earlier calls, but the text must. */
    hands = bid_player_at(auction, BID_SELF)->hands;
    if (!bid_rules_narrow(rules, call, &hands)) narrow_despite_earlier_calls(rules, call, &hands);
    meaning->summary = (bid_summary){
        .ranges = bid_hands_ranges(&hands),
        .usual_hcp = bid_hands_usual_points(&hands),
        .is_balanced = bid_hands_are_balanced(&hands),
        .omitted_suits =
            call >= CR_FIRST_BID ? bid_their_suits(auction) & ~bid_our_suits(auction) : 0,
    };
    if (bid_may_deviate(auction))
        allow_for_deviation(auction, meaning->shows, shows_balanced, &meaning->summary);
    for (const bid_rule *rule = first; rule < rules->all + rules->count; rule++)
        if (rule->call == call && rule->purpose.size && bid_rules_reach(rules, rule, &hands))
            add_purpose(meaning, rule->purpose);
    return true;
}
