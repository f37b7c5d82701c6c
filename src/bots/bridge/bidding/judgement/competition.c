/* When the opponents hold the contract: outbidding them, and doubling them. */
#include "bots/bridge/bidding/judgement/context.h"

/* In quarters of a point. */
enum {
    /* How far short of making a bid may be. By the Law of Total Tricks, a side is safe in bidding
     * for as many tricks as it has trumps. */
    SHORTFALL_WITH_FIT = 4,
    SHORTFALL_BY_LAW = 12,
    SHORTFALL_ONE_SHORT = 6,
    VULNERABLE_CAUTION = 3,
    LONE_CAUTION = 2, /* where partner has only passed */
    FIVE_LEVEL_CAUTION = 2,
    NOTRUMP_CONTEST = 86,

    /* The BID_DEFENCE of two hands that expect to beat a contract. */
    TO_BEAT_FOUR = 84,
    TO_BEAT_LEVEL = 9,
    TO_BEAT_3NT = 84,
    PARTSCORE_CAUTION = 4, /* a doubled partscore that makes is a game */
    CLEAR_DOUBLE = 12,     /* the extra with which it beats bidding on */
};

void bid_judge_penalty(const bid_context *at, bool is_clear)
{
    if (at->is_ours || at->auction->is_bid_artificial) return;
    bid_rule rule = bid_rule_for(CR_CALL_DOUBLE);
    bool is_notrump = at->strain == CR_NO_SUIT;
    int total = is_notrump ? TO_BEAT_3NT - (at->level - 3) * TO_BEAT_LEVEL / 2
                           : TO_BEAT_FOUR - (at->level - 4) * TO_BEAT_LEVEL;
    if (!bid_is_game(at->bid)) total += PARTSCORE_CAUTION;
    if (is_clear) total += CLEAR_DOUBLE;
    if (!is_notrump && at->level <= 3)
        bid_require_length(&rule, at->strain, at->level == 3 ? 3 : 4, CR_BRIDGE_HAND);
    bid_require_count(&rule, BID_DEFENCE, at->strain,
                      bid_own_share(at->auction, BID_DEFENCE, at->strain, total),
                      BID_UNIT * BID_NO_LIMIT);
    rule.hcp.least = 6;
    rule.tag = cr_text_of("penalty");
    bid_add_candidate(at, rule, "Penalty");
}

static void compete_with(const bid_context *at, cr_suit suit, int length, int shortfall)
{
    int level = bid_cheapest(at, suit);
    if (level > 5 || bid_is_theirs(at, suit)) return;
    if (bid_is_vulnerable(at->auction)) shortfall -= VULNERABLE_CAUTION;
    if (!at->partner->has_acted) shortfall -= LONE_CAUTION;
    if (level == 5) shortfall -= FIVE_LEVEL_CAUTION;
    bid_rule rule = bid_natural(at, level, suit, length);
    bid_require_strength(at, &rule, suit, bid_strength_for(at, level, suit) - shortfall);
    bid_add_candidate(at, rule, "Competing");
}

static void compete_in(const bid_context *at, cr_suit suit)
{
    const bid_estimate *partner = &at->partner->estimate;
    int likely = partner->length[suit] / BID_UNIT;
    int fit = BID_FIT - likely;
    if (!(at->partner->suits >> suit & 1) && fit < 5 && partner->promised[suit] < 3) fit = 5;
    int by_law = bid_cheapest(at, suit) + 6 - likely;
    compete_with(at, suit, by_law > fit ? by_law : fit, SHORTFALL_BY_LAW);
    if (by_law > fit) compete_with(at, suit, by_law - 1, SHORTFALL_ONE_SHORT);
    if (by_law - 1 > fit) compete_with(at, suit, fit, SHORTFALL_WITH_FIT);
}

void bid_judge_competition(const bid_context *at)
{
    if (at->is_ours) return;
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
        if (at->partner->suits >> suit & 1) compete_in(at, (cr_suit)suit);
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
        if (!(at->partner->suits >> suit & 1)) compete_in(at, (cr_suit)suit);
    if (!at->partner->has_acted) return;
    bid_rule notrump = bid_natural(at, 1, CR_NO_SUIT, 0);
    bid_require_strength(at, &notrump, CR_NO_SUIT, NOTRUMP_CONTEST);
    bid_add_candidate(at, notrump, "Competing");
}
