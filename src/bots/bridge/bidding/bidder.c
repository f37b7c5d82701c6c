#include "bots/bridge/bidding/bidder.h"

#include "base/random.h"
#include "bots/bridge/bidding/inference.h"
#include "bots/bridge/bidding/judgement/judgement.h"
#include "bots/bridge/bidding/system/system.h"

/* Once both partners have spoken, a slam is considered before the tables, so that their rows need
 * no upper limits. */
void bid_gather_rules(const bid_auction *auction, bid_rules *rules)
{
    assert(auction->round.phase == CR_BRIDGE_AUCTION);
    const bid_system *system = bid_sayc();
    assert(!system->bad_heading);
    rules->count = 0;
    rules->taken = 0;
    rules->is_forced = bid_is_forced(auction);
    rules->is_complete = false;
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    bool is_asked = partner->was_artificial && partner->last_force != BID_NOT_FORCING;
    bool is_slam_first = bid_player_at(auction, BID_SELF)->has_acted && !is_asked &&
                         !bid_heading_matches(system->before_slam, auction, &(bid_names){0});
    const bid_table *after_slams = system->tables + system->slam_table_count;
    bid_add_table_rules(system->tables, after_slams, auction, rules);
    if (is_slam_first) bid_judge_slam(auction, rules);
    bid_add_table_rules(after_slams, system->tables + system->table_count, auction, rules);
    if (!is_slam_first) bid_judge_slam(auction, rules);
    bid_judge(auction, rules);
    assert(rules->is_complete);
}

/* Replaces the rules with the fallback for a call that no hand makes by them. */
static void use_fallback_rule(const bid_auction *auction, cr_bridge_call call, bid_rules *rules)
{
    rules->all[0] = bid_fallback_rule(auction, call);
    rules->count = 1;
}

/* The bot never makes a call that needs the fallback, but a person's may have a name, as 4NT has.
 * The fallback may replace the rules. */
static bool explain(const bid_auction *auction, bid_rules *rules, cr_bridge_call call,
                    bid_meaning *meaning)
{
    if (bid_meaning_of(auction, rules, call, meaning)) return true;
    use_fallback_rule(auction, call, rules);
    return rules->all[0].purpose.size && bid_meaning_of(auction, rules, call, meaning);
}

BID_OWN_FRAME bool bid_explain(const bid_auction *auction, cr_bridge_call call,
                               bid_meaning *meaning)
{
    bid_rules rules;
    bid_gather_rules(auction, &rules);
    return explain(auction, &rules, call, meaning);
}

void bid_infer_by_rules(bid_auction *auction, bid_rules *rules, cr_bridge_call call)
{
    bid_hands *hands = &auction->players[auction->round.turn].hands;
    bid_hands before = *hands;
    if (bid_narrow_by_call(rules, call, hands)) {
        bid_doubt_rare_call(auction, rules, call, &before, hands);
    } else {
        use_fallback_rule(auction, call, rules);
        bid_narrow_by_call(rules, call, hands);
    }
    bid_record(auction, bid_rules_find(rules, call));
}

BID_OWN_FRAME bool bid_infer(bid_auction *auction, cr_bridge_call call, bid_meaning *meaning)
{
    assert(cr_bridge_may_call(&auction->round, call));
    bool is_explained = meaning && bid_explain(auction, call, meaning);
    bid_rules rules;
    bid_gather_rules(auction, &rules);
    bid_ranges *shown = &auction->shown[auction->round.turn];
    bid_ranges possible;
    bool may_deviate = bid_deviating_ranges(auction, &rules, call, &possible);
    bid_infer_by_rules(auction, &rules, call);
    if (may_deviate) *shown = bid_ranges_union(shown, &possible);
    return is_explained;
}

const bid_rule *bid_choose_rule(const bid_auction *auction, const bid_rules *rules,
                                cr_bridge_cards hand, uint64_t seed)
{
    /* A quarter of a point either way, and the same for a hand throughout its auction. */
    uint64_t state = seed ^ hand;
    int optimism = (int)(cr_splitmix(&state) % 3) - 1;
    return bid_rules_choose(rules, hand, bid_their_suits(auction), optimism);
}

BID_OWN_FRAME cr_bridge_call bid_choose(const bid_auction *auction, cr_bridge_cards hand,
                                        uint64_t seed, bid_meaning *meaning)
{
    bid_rules rules;
    bid_gather_rules(auction, &rules);
    cr_bridge_call call = bid_choose_rule(auction, &rules, hand, seed)->call;
    if (meaning) explain(auction, &rules, call, meaning);
    return call;
}
