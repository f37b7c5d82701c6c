#include "bots/bridge/bidding/judgement/context.h"

/* In quarters of a point. */
enum {
    SUIT_GAME = 106, /* for ten tricks */
    SUIT_TRICK = 12,
    MINOR_GAME = 118,
    SUIT_SLAM = 132,
    NOTRUMP_GAME = 100,
    NOTRUMP_TRICK = 9,
    NOTRUMP_SLAM = 132,
    GRAND_SLAM_EXTRA = 18,
    VULNERABLE_GAME_BONUS = 2, /* a vulnerable game pays more, so it is bid on less */
    MAX_EXTRAS = 10,
    EXTRAS_SHARE = 75, /* per cent of the standard deviation */
};

bid_context bid_context_of(const bid_auction *auction, bid_rules *rules)
{
    const cr_bridge_round *round = &auction->round;
    cr_bridge_call bid = round->contract.bid;
    assert(bid >= CR_FIRST_BID);
    bid_context at = {
        .auction = auction,
        .rules = rules,
        .self = bid_player_at(auction, BID_SELF),
        .partner = bid_player_at(auction, BID_PARTNER),
        .bid = bid,
        .strain = cr_bridge_strain(bid),
        .level = cr_bridge_level(bid),
        .is_ours = cr_side_of(round->contract.declarer) == cr_side_of(round->turn),
        .our_suits = bid_our_suits(auction),
        .their_suits = bid_their_suits(auction),
        .agreed = bid_agreed_major(auction),
    };
    at.is_playable = at.is_ours && (at.strain == CR_NO_SUIT ? !auction->is_bid_artificial
                                                            : at.our_suits >> at.strain & 1);
    at.is_game_forced = auction->is_game_forced[cr_side_of(round->turn)] && !bid_is_game(bid);
    return at;
}

int bid_strength_for(const bid_context *at, int level, cr_suit strain)
{
    bool is_notrump = strain == CR_NO_SUIT;
    if (level >= 6) return (is_notrump ? NOTRUMP_SLAM : SUIT_SLAM) + (level - 6) * GRAND_SLAM_EXTRA;
    int strength = is_notrump   ? NOTRUMP_GAME + (level - 3) * NOTRUMP_TRICK
                   : level == 5 ? MINOR_GAME
                                : SUIT_GAME + (level - 4) * SUIT_TRICK;
    bool pays_more = level == bid_game_level(strain) && bid_is_vulnerable(at->auction);
    return strength - (pays_more ? VULNERABLE_GAME_BONUS : 0);
}

int bid_fit_length(const bid_context *at, cr_suit suit)
{
    const bid_estimate *partner = &at->partner->estimate;
    int length = BID_FIT - partner->promised[suit];
    int alone = partner->length[suit] >= 2 * BID_UNIT - 1 ? 6 : 7;
    return length < alone ? length : alone;
}

int bid_partners_extras(const bid_context *at)
{
    int extras = at->partner->estimate.deviation * EXTRAS_SHARE / 100;
    return extras < MAX_EXTRAS ? extras : MAX_EXTRAS;
}

bid_rule bid_natural(const bid_context *at, int level, cr_suit strain, int length)
{
    bid_rule rule = bid_rule_for(cr_bridge_bid(level, strain));
    if (strain == CR_NO_SUIT)
        rule.stopped = bid_suits_to_stop(at->auction);
    else
        bid_require_length(&rule, strain, length, CR_BRIDGE_HAND);
    return rule;
}

void bid_require_strength(const bid_context *at, bid_rule *rule, cr_suit strain, int total)
{
    bid_require_count(rule, BID_STRENGTH, strain,
                      bid_own_share(at->auction, BID_STRENGTH, strain, total),
                      BID_UNIT * BID_NO_LIMIT);
}

/* Partner reacts to a call in one way, so all of its rules must agree on that. A table keeps its
 * calls below game to itself. */
static bool means_something_else(const bid_rules *rules, const bid_rule *rule)
{
    const bid_rule *first = bid_rules_find(rules, rule->call);
    if (!first) return false;
    if (rules->taken >> rule->call & 1 && !bid_is_game(rule->call)) return true;
    return first->force != rule->force || first->is_artificial != rule->is_artificial;
}

/* Once a major is agreed, no other strain is offered below slam. */
static bool leaves_agreed_major(const bid_context *at, const bid_rule *rule)
{
    return at->agreed != CR_NO_SUIT && rule->call >= CR_FIRST_BID && !rule->is_artificial &&
           cr_bridge_strain(rule->call) != at->agreed && cr_bridge_level(rule->call) < 6 &&
           rule->call != at->bid;
}

void bid_add_candidate(const bid_context *at, bid_rule rule, const char *purpose)
{
    if (leaves_agreed_major(at, &rule)) return;
    rule.purpose = cr_text_of(purpose);
    if (rule.call == at->bid && at->is_ours && !rule.is_artificial && !rule.force) {
        rule.call = CR_CALL_PASS;
        rule.purpose = cr_text_of("");
    }
    if (rule.call >= CR_BRIDGE_CALLS || !cr_bridge_may_call(&at->auction->round, rule.call)) return;
    if (!means_something_else(at->rules, &rule)) bid_rules_add(at->rules, &rule);
}
