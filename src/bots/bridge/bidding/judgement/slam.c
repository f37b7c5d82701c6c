/* Slams: in a suit by way of Blackwood, and in notrump on points. */
#include "bots/bridge/bidding/judgement/context.h"
#include "bots/bridge/bidding/judgement/judgement.h"

/* In quarters of a point. */
enum {
    BLACKWOOD_MARGIN = 0,
    OVER_GAME_MARGIN = 0, /* extra for going on after partner has chosen a game */
    UNCHECKED_MARGIN = 4, /* extra for a slam in a suit without asking for aces */
    ALL_ACES_BONUS = 4,
    QUANTITATIVE_GAP = 5,
};

/* Spades first, since the majors score more. */
static void offer_in_fits(const bid_context *at, int level, int strength, int aces,
                          const char *purpose)
{
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        if (bid_is_theirs(at, (cr_suit)suit)) continue;
        bid_rule rule = bid_natural(at, level, (cr_suit)suit, bid_fit_length(at, (cr_suit)suit));
        if (strength) bid_require_strength(at, &rule, (cr_suit)suit, strength);
        rule.aces.least = (int8_t)aces;
        bid_add_candidate(at, rule, purpose);
    }
}

static void offer_notrump(const bid_context *at, int level, int aces, const char *purpose)
{
    bid_rule rule = bid_natural(at, level, CR_NO_SUIT, 0);
    bid_require_strength(at, &rule, CR_NO_SUIT, bid_strength_for(at, level, CR_NO_SUIT));
    rule.aces.least = (int8_t)aces;
    bid_add_candidate(at, rule, purpose);
}

/* Partner has just answered Blackwood or Gerber. */
static void place_contract(const bid_context *at)
{
    int missing = 4 - at->partner->aces;
    offer_notrump(at, 7, missing, "Grand slam");
    offer_in_fits(at, 7, bid_strength_for(at, 7, CR_SPADES) - ALL_ACES_BONUS, missing,
                  "Grand slam");
    offer_in_fits(at, 6, 0, missing - 1, "Small slam");
    bid_rule notrump = bid_rule_for(cr_bridge_bid(6, CR_NO_SUIT));
    notrump.aces.least = (int8_t)(missing - 1);
    bid_add_candidate(at, notrump, "Small slam");
    for (int level = at->level; level <= 6; level++) offer_in_fits(at, level, 0, 0, "Sign-off");
    bid_add_candidate(at, bid_rule_for(cr_bridge_bid(bid_cheapest(at, CR_NO_SUIT), CR_NO_SUIT)),
                      "Sign-off");
}

/* With a minor as trumps, it needs enough aces to stand any answer. */
static void offer_blackwood(const bid_context *at, int strength)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        if (bid_is_theirs(at, suit)) continue;
        bid_rule rule = bid_natural(at, 4, suit, bid_fit_length(at, suit));
        rule.call = cr_bridge_bid(4, CR_NO_SUIT);
        bid_require_strength(at, &rule, suit, strength);
        rule.aces.least = (int8_t)(suit == CR_CLUBS ? 2 : suit == CR_DIAMONDS ? 1 : 0);
        rule.force = BID_FORCING;
        rule.is_artificial = true;
        rule.tag = cr_text_of("blackwood");
        bid_add_candidate(at, rule, BID_BLACKWOOD);
    }
}

static void offer_quantitative(const bid_context *at)
{
    bid_rule rule = bid_natural(at, 4, CR_NO_SUIT, 0);
    bid_require_strength(at, &rule, CR_NO_SUIT,
                         bid_strength_for(at, 6, CR_NO_SUIT) - QUANTITATIVE_GAP);
    rule.tag = cr_text_of("quantitative");
    bid_add_candidate(at, rule, "Invites 6NT");
}

void bid_judge_slam(const bid_auction *auction, bid_rules *rules)
{
    if (rules->is_complete || !bid_player_at(auction, BID_PARTNER)->has_acted) return;
    bid_context at = bid_context_of(auction, rules);
    if (at.partner->has_shown_aces && at.partner->was_artificial) place_contract(&at);
    if (at.partner->has_shown_aces || at.self->has_shown_aces || (at.is_ours && at.level >= 6))
        return;

    int strength = bid_strength_for(&at, 6, CR_SPADES) + BLACKWOOD_MARGIN;
    if (at.is_ours && bid_is_game(at.bid)) strength += OVER_GAME_MARGIN;
    bool is_over_notrump = at.is_playable && at.strain == CR_NO_SUIT;
    if (!is_over_notrump) offer_blackwood(&at, strength);
    offer_notrump(&at, 7, 0, "Grand slam");
    if (is_over_notrump || at.bid >= cr_bridge_bid(4, CR_NO_SUIT))
        offer_in_fits(&at, 6, strength + UNCHECKED_MARGIN, 1, "Small slam");
    offer_notrump(&at, 6, 0, "Small slam");
    if (is_over_notrump) offer_quantitative(&at);
}
