/* Trying for a slam: on the two hands' strength, or on the tricks that one of them can count. */
#include "bots/bridge/bidding/judgement/slam.h"

#include "bots/bridge/bidding/judgement/judgement.h"

/* In quarters of a point. */
enum {
    UNCHECKED_MARGIN = 5,       /* extra for a slam in a suit without asking for aces */
    UNCHECKED_RAISE_MARGIN = 2, /* the same, in the suit that partner has just bid */
    OVER_GAME_MARGIN = 2,       /* for going on after partner, who has heard us, chose a game */
    OWN_SUIT_MARGIN = 6,        /* for trumps of which partner may have none */
    WASTE_MARGIN = 4,           /* for a king or queen opposite partner's singleton */
    NO_WASTE_BONUS = 6,         /* for none */
    QUANTITATIVE_GAP = 5,
    POINTS_PER_TRICK = 16, /* of partner's, opposite a long suit */
};

/* The high-card points that two hands need, whatever their shape, unless one can count tricks. */
enum { FEWEST_SLAM_POINTS = 26 };

/* What a hand needs before it goes by its tricks. */
enum { FEWEST_TRICKS = 8, FEWEST_POINTS = 14, LAYDOWN_POINTS = 19, SMALL_SLAM_TRICKS = 12 };

/* The suits in which partner has shown a singleton or a void. */
static uint8_t partners_short_suits(const bid_context *at)
{
    const bid_ranges *shown =
        &at->auction->shown[cr_seat_after(at->auction->round.turn, BID_PARTNER)];
    uint8_t suits = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (shown->suits[suit].most <= 1) suits |= 1U << suit;
    return suits;
}

/* The suits in which this hand must stop two quick losers: those in which partner has denied a
 * control, and the opponents' unless partner may have shown one. */
static uint8_t suits_to_control(const bid_context *at)
{
    unsigned suits = bid_unguarded_suits(at->auction);
    if (!at->partner->has_bid_notrump && !at->partner->was_artificial)
        suits |= at->their_suits & ~(at->our_suits | partners_short_suits(at));
    return (uint8_t)suits;
}

static void offer_on_strength(const bid_context *at, bid_rule rule, cr_suit suit, int strength,
                              const char *purpose)
{
    if (at->is_playable && bid_is_game(at->bid) && at->self->has_acted)
        strength += OVER_GAME_MARGIN;
    if (at->partner->estimate.promised[suit] < 2) strength += OWN_SUIT_MARGIN;
    int points = FEWEST_SLAM_POINTS - at->partner->estimate.hcp / BID_UNIT;
    rule.hcp.least = (int8_t)(points > 0 ? points : 0);

    bid_rule fitting = rule;
    fitting.slam.unwasted = partners_short_suits(at);
    if (fitting.slam.unwasted) {
        bid_require_strength(at, &fitting, suit, strength - NO_WASTE_BONUS);
        bid_add_candidate(at, fitting, purpose);
        strength += WASTE_MARGIN;
    }
    bid_require_strength(at, &rule, suit, strength);
    bid_add_candidate(at, rule, purpose);
}

/* Partner's inferences leave out honours, so the rule also names the strength that such a hand has.
 */
static void offer_on_tricks(const bid_context *at, bid_rule rule, cr_suit suit, const char *purpose)
{
    int tricks = SMALL_SLAM_TRICKS - at->partner->estimate.hcp / POINTS_PER_TRICK;
    rule.slam.tricks = (int8_t)(tricks > FEWEST_TRICKS ? tricks : FEWEST_TRICKS);
    rule.hcp.least = FEWEST_POINTS;
    bid_require_length(&rule, suit, BID_LONG_TRUMPS, CR_BRIDGE_HAND);
    bid_require_strength(at, &rule, suit, bid_strength_for(at, 5, suit));
    bid_add_candidate(at, rule, purpose);
}

static void offer_with_values(const bid_context *at, bid_rule rule, cr_suit suit, int strength,
                              const char *purpose)
{
    rule.slam.controls = suits_to_control(at);
    offer_on_strength(at, rule, suit, strength, purpose);
    offer_on_tricks(at, rule, suit, purpose);
}

/* It needs enough aces or key cards to stand any answer. */
static void offer_blackwood(const bid_context *at, cr_suit suit, int strength)
{
    bool is_keycard = bid_plays_keycard(at->auction);
    bid_rule rule = bid_slam_in(at, 4, suit);
    rule.call = cr_bridge_bid(4, CR_NO_SUIT);
    int needed = suit == CR_CLUBS ? 2 : suit == CR_DIAMONDS;
    if (is_keycard) {
        rule.slam.trumps = bid_trump_suit(at->auction);
        needed = (suit < CR_HEARTS ? 2 : 1) - bid_is_sure_of_keycards(at->partner);
    }
    rule.slam.keycards.least = (int8_t)needed;
    rule.force = BID_FORCING;
    rule.is_artificial = true;
    rule.tag = cr_text_of("blackwood");
    offer_with_values(at, rule, suit, strength, bid_blackwood_purpose(at->auction));
}

static void offer_notrump(const bid_context *at, int level, const char *purpose)
{
    bid_rule rule = bid_slam_in(at, level, CR_NO_SUIT);
    bid_require_strength(at, &rule, CR_NO_SUIT, bid_strength_for(at, level, CR_NO_SUIT));
    bid_add_candidate(at, rule, purpose);
}

static void offer_quantitative(const bid_context *at)
{
    bid_rule rule = bid_slam_in(at, 4, CR_NO_SUIT);
    bid_require_strength(at, &rule, CR_NO_SUIT,
                         bid_strength_for(at, 6, CR_NO_SUIT) - QUANTITATIVE_GAP);
    rule.tag = cr_text_of("quantitative");
    bid_add_candidate(at, rule, "Invites 6NT");
}

/* A hand with thirteen tricks has nothing to ask. */
static void offer_laydown(const bid_context *at, cr_suit suit)
{
    bid_rule rule = bid_natural(at, 7, suit, BID_LONG_TRUMPS);
    rule.slam.tricks = CR_BRIDGE_HAND;
    rule.hcp.least = LAYDOWN_POINTS;
    bid_add_candidate(at, rule, "Grand slam");
}

bool bid_is_notrump_auction(const bid_auction *auction)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    if (partner->last_call < CR_FIRST_BID) return false;
    if (cr_bridge_strain(partner->last_call) == CR_NO_SUIT && !partner->was_artificial)
        return bid_agreed_major(auction) == CR_NO_SUIT;
    bool is_super_accept = partner->last_call - bid_player_at(auction, BID_SELF)->last_call > 1;
    return bid_was_tagged(auction, 4, "stayman") ||
           (bid_was_tagged(auction, 4, "transfer") && !is_super_accept);
}

const char *bid_blackwood_purpose(const bid_auction *auction)
{
    static const char *const keycard[] = {"Roman keycard, for clubs", "Roman keycard, for diamonds",
                                          "Roman keycard, for hearts", "Roman keycard, for spades"};
    return bid_plays_keycard(auction) ? keycard[bid_trump_suit(auction)]
                                      : "Blackwood, asking for aces";
}

static bool has_just_answered(const bid_auction *auction)
{
    return bid_was_tagged(auction, 2, "aces") || bid_was_tagged(auction, 2, "kings") ||
           bid_was_tagged(auction, 2, "queen") || bid_was_tagged(auction, 2, "noqueen");
}

void bid_judge_slam(const bid_auction *auction, bid_rules *rules)
{
    if (rules->is_complete || !bid_player_at(auction, BID_PARTNER)->has_acted) return;
    bid_context at = bid_context_of(auction, rules);
    if (has_just_answered(auction)) bid_place_slam(&at);
    if (at.self->has_shown_aces) bid_correct_sign_off(&at);
    if (at.partner->has_shown_aces || at.self->has_shown_aces || (at.is_ours && at.level >= 6))
        return;

    cr_suit suits[4];
    int count = bid_slam_suits(&at, suits);
    int strength = bid_strength_for(&at, 6, CR_SPADES);
    bool is_notrump = at.is_ours && bid_is_notrump_auction(auction);
    bool can_ask = !is_notrump && at.bid < cr_bridge_bid(4, CR_NO_SUIT);
    for (int i = 0; i < count; i++) offer_laydown(&at, suits[i]);
    for (int i = 0; i < count && can_ask; i++) offer_blackwood(&at, suits[i], strength);
    offer_notrump(&at, 7, "Grand slam");
    for (int i = 0; i < count && !can_ask; i++) {
        bid_rule rule = bid_slam_in(&at, 6, suits[i]);
        rule.aces.least = 1;
        offer_with_values(&at, rule, suits[i],
                          strength +
                              (suits[i] == at.strain ? UNCHECKED_RAISE_MARGIN : UNCHECKED_MARGIN),
                          "Small slam");
    }
    offer_notrump(&at, 6, "Small slam");
    if (is_notrump) offer_quantitative(&at);
}
