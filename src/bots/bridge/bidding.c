#include "bots/bridge/bidding.h"

#include "bots/bridge/judgement/judgement.h"
#include "bots/bridge/sayc/tables.h"
#include "bots/bridge/system/heading.h"
#include "bots/bridge/system/row.h"
#include "cardrules/random.h"

static void read_chapter(const sayc_table *chapter, const bid_auction *auction, bid_rules *rules)
{
    for (const sayc_table *table = chapter; table->heading && !rules->is_complete; table++) {
        bid_names names;
        if (!bid_heading_matches(table->heading, auction, &names)) continue;
        int first = rules->count;
        for (cr_text rows = cr_text_of(table->rows); rows.size;)
            bid_read_row(bid_take_until(&rows, '\n'), auction, &names, rules);
        for (int i = first; i < rules->count; i++)
            if (rules->all[i].call != CR_CALL_PASS)
                rules->taken |= UINT64_C(1) << rules->all[i].call;
    }
}

/* The rules for the seat on turn, of which every hand fits the last. Once both partners have
 * spoken, a slam is considered before the tables, so that their rows need no upper limits. */
static void gather_rules(const bid_auction *auction, bid_rules *rules)
{
    assert(auction->round.phase == CR_BRIDGE_AUCTION);
    rules->count = 0;
    rules->taken = 0;
    rules->is_forced = bid_is_forced(auction);
    rules->is_complete = false;
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    bool is_asked = partner->was_artificial && partner->last_force != BID_NOT_FORCING;
    bool is_slam_first = bid_player_at(auction, BID_SELF)->has_acted && !is_asked;
    read_chapter(sayc_slams, auction, rules);
    if (is_slam_first) bid_judge_slam(auction, rules);
    for (const sayc_table *const *chapter = sayc_chapters; *chapter; chapter++)
        read_chapter(*chapter, auction, rules);
    if (!is_slam_first) bid_judge_slam(auction, rules);
    bid_judge(auction, rules);
    assert(rules->is_complete);
}

static void add_purpose(bid_meaning *meaning, cr_text purpose)
{
    for (int i = 0; i < meaning->purpose_count; i++)
        if (meaning->purposes[i].size == purpose.size &&
            memcmp(meaning->purposes[i].start, purpose.start, purpose.size) == 0)
            return;
    if (purpose.size && meaning->purpose_count < BID_MOST_PURPOSES)
        meaning->purposes[meaning->purpose_count++] = purpose;
}

static bool explain(const bid_rules *rules, cr_bridge_call call, bid_meaning *meaning)
{
    const bid_rule *first = bid_rules_find(rules, call);
    if (!first) return false;
    bid_hands hands;
    bid_hands_fill(&hands);
    if (!bid_rules_narrow(rules, call, &hands)) return false;
    *meaning = (bid_meaning){
        .shows = bid_hands_ranges(&hands),
        .is_balanced = bid_hands_are_balanced(&hands),
        .is_forcing = first->force != BID_NOT_FORCING,
        .needs_alert = first->is_artificial,
    };
    for (const bid_rule *rule = first; rule < rules->all + rules->count; rule++)
        if (rule->call == call) add_purpose(meaning, rule->purpose);
    return true;
}

bool bid_explain(const bid_auction *auction, cr_bridge_call call, bid_meaning *meaning)
{
    bid_rules rules;
    gather_rules(auction, &rules);
    return explain(&rules, call, meaning);
}

/* Narrows a seat's hands by its call. Where that contradicts its earlier calls, they give way:
 * first their points, and then their shapes. False, with no change, where no hand makes the call.
 */
static bool believe(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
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

/* False where the call has no meaning, and is guessed at. */
static bool hear(bid_auction *auction, const bid_rules *rules, cr_bridge_call call)
{
    bid_hands *hands = &auction->players[auction->round.turn].hands;
    if (believe(rules, call, hands)) {
        bid_record(auction, bid_rules_find(rules, call));
        return true;
    }
    bid_rules guess;
    guess.all[0] = bid_guess(auction, call);
    guess.count = 1;
    believe(&guess, call, hands);
    bid_record(auction, &guess.all[0]);
    return false;
}

bool bid_hear(bid_auction *auction, cr_bridge_call call, bid_meaning *meaning)
{
    assert(cr_bridge_may_call(&auction->round, call));
    bid_rules rules;
    gather_rules(auction, &rules);
    bool is_explained = !meaning || explain(&rules, call, meaning);
    return hear(auction, &rules, call) && is_explained;
}

static cr_bridge_call choose(const bid_auction *auction, const bid_rules *rules,
                             cr_bridge_cards hand, uint64_t seed)
{
    /* A quarter of a point either way, and the same for a hand throughout its auction. */
    uint64_t state = seed ^ hand;
    int optimism = (int)(cr_splitmix(&state) % 3) - 1;
    return bid_rules_choose(rules, hand, bid_their_suits(auction), optimism)->call;
}

cr_bridge_call bid_choose(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                          bid_meaning *meaning)
{
    bid_rules rules;
    gather_rules(auction, &rules);
    cr_bridge_call call = choose(auction, &rules, hand, seed);
    if (meaning) explain(&rules, call, meaning);
    return call;
}
