#include "bots/bridge/bidding/simulation/candidates.h"

#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/inference.h"

/* The trumps that two hands must expect, in BID_UNITs, for a suit to be tried. */
enum { LIKELY_FIT = BID_FIT * BID_UNIT - 2 };

static bool is_natural(const bid_rule *rule)
{
    return !rule->is_artificial && rule->force == BID_NOT_FORCING;
}

/* Partner has asked a question, or one of us has answered an ask for aces. */
static bool is_in_convention(const bid_auction *auction)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    return (partner->was_artificial && partner->last_force != BID_NOT_FORCING &&
            partner->last_call >= CR_FIRST_BID) ||
           partner->has_shown_aces || bid_player_at(auction, BID_SELF)->has_shown_aces;
}

/* A call that rests on sure tricks needs no estimate, and a table's bid below game describes the
 * hand for partner to decide. */
static bool is_decisive(const bid_auction *auction, const bid_rules *rules, const bid_rule *rule)
{
    if (!bid_may_deviate(auction) || is_in_convention(auction)) return false;
    bool is_descriptive =
        rule->call >= CR_FIRST_BID && !bid_is_game(rule->call) && rules->taken >> rule->call & 1;
    return is_natural(rule) && !rule->sure_tricks && !is_descriptive;
}

static bool may_pass(const bid_auction *auction)
{
    const cr_bridge_round *round = &auction->round;
    bool is_ours = cr_side_of(round->contract.declarer) == cr_side_of(round->turn);
    return !bid_is_forced(auction) && !(is_ours && auction->is_bid_artificial) &&
           !(bid_player_at(auction, BID_PARTNER)->was_artificial && round->passes > 0);
}

static bid_calls only(cr_bridge_call call)
{
    return UINT64_C(1) << call;
}

/* The cheapest bid, the game and the small slam, in notrump and in each suit with a fit. */
static bid_calls plausible_bids(const bid_auction *auction, const uint8_t lengths[4])
{
    const bid_estimate *partner = &bid_player_at(auction, BID_PARTNER)->estimate;
    bid_calls bids = 0;
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++) {
        if (strain != CR_NO_SUIT &&
            BID_UNIT * lengths[strain] + partner->length[strain] < LIKELY_FIT)
            continue;
        int cheapest = bid_cheapest_level(auction->round.contract.bid, strain);
        for (int level = cheapest; level <= 6; level++)
            if (level == cheapest || level == bid_game_level(strain) || level == 6)
                bids |= only(cr_bridge_bid(level, strain));
    }
    return bids;
}

static bool is_true_of(const bid_meaning *meaning, cr_bridge_cards hand, const uint8_t lengths[4])
{
    return bid_ranges_fit(&meaning->shows, hand) &&
           bid_ranges_fit(&meaning->summary.ranges, hand) &&
           (!meaning->summary.is_balanced || bid_is_balanced(lengths));
}

BID_OWN_FRAME bid_calls bid_list_candidates(const bid_auction *auction, cr_bridge_cards hand,
                                            uint64_t seed, cr_bridge_call *chosen)
{
    bid_rules rules;
    bid_gather_rules(auction, &rules);
    const bid_rule *choice = bid_choose_rule(auction, &rules, hand, seed);
    *chosen = choice->call;
    if (!is_decisive(auction, &rules, choice)) return 0;

    uint8_t lengths[4];
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        lengths[suit] = (uint8_t)cr_bridge_count(hand & cr_bridge_whole_suit(suit));
    bid_calls calls = plausible_bids(auction, lengths) | only(CR_CALL_DOUBLE);
    if (may_pass(auction)) calls |= only(CR_CALL_PASS);
    bid_calls candidates = 0;
    for (calls &= ~only(*chosen); calls; calls &= calls - 1) {
        cr_bridge_call call = (cr_bridge_call)__builtin_ctzll(calls);
        const bid_rule *rule = bid_rules_find(&rules, call);
        bid_meaning meaning;
        if (rule && is_natural(rule) && bid_meaning_of(auction, &rules, call, &meaning) &&
            is_true_of(&meaning, hand, lengths))
            candidates |= only(call);
    }
    return candidates;
}
