/* A person's call that the bot would not have made with any hand. It is read as most players mean
 * it. Whatever is not natural is forcing, so that tables or judgement answer it and never pass. */
#include "bots/bridge/bidding/judgement/judgement.h"

enum { NOTRUMP_POINTS = 6, TWO_SUITER_POINTS = 6, CUE_BID_POINTS = 10, SLAM_TRY_POINTS = 14 };

static bid_rule convention(cr_bridge_call call, int points, const char *tag, const char *purpose)
{
    bid_rule rule = bid_rule_for(call);
    rule.hcp.least = (int8_t)points;
    rule.is_artificial = true;
    rule.force = BID_FORCING;
    rule.tag = cr_text_of(tag);
    rule.purpose = cr_text_of(purpose);
    return rule;
}

static bid_rule with_length(bid_rule rule, cr_suit suit, int length)
{
    bid_require_length(&rule, suit, length, CR_BRIDGE_HAND);
    return rule;
}

static bool is_uncontested(const bid_auction *auction)
{
    return !bid_player_at(auction, BID_LEFT)->has_acted &&
           !bid_player_at(auction, BID_RIGHT)->has_acted;
}

/* The levels that a bid skips. */
static int jump_of(const bid_auction *auction, cr_bridge_call bid)
{
    return cr_bridge_level(bid) -
           bid_cheapest_level(auction->round.contract.bid, cr_bridge_strain(bid));
}

static bid_rule unusual(const bid_auction *auction, cr_bridge_call call)
{
    bid_rule rule =
        convention(call, TWO_SUITER_POINTS, "unusual", "Unusual, with the two lowest unbid suits");
    int shown = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT && shown < 2; suit++) {
        if (bid_their_suits(auction) >> suit & 1) continue;
        rule = with_length(rule, suit, jump_of(auction, call) ? 5 : 4);
        shown++;
    }
    return rule;
}

static bid_rule guess_five_notrump(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    if (partner->has_shown_aces)
        return convention(call, SLAM_TRY_POINTS, "askkings", "Asks for kings");
    if (partner->has_bid_notrump && !bid_our_suits(auction))
        return convention(call, CUE_BID_POINTS, "grandtry", "Invites 7NT, and forces to 6NT");
    if (bid_is_notrump_auction(auction) || !bid_our_suits(auction) || !jump_of(auction, call))
        return convention(call, CUE_BID_POINTS, "pickaslam", "Asks partner to pick a slam");
    return convention(call, SLAM_TRY_POINTS, "grandforce", "Grand slam force");
}

static bid_rule guess_notrump(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *self = bid_player_at(auction, BID_SELF);
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    int level = cr_bridge_level(call);
    bool has_no_suit = bid_their_suits(auction) && !partner->suits && !partner->has_bid_notrump;
    bool is_too_weak =
        !self->has_acted && !partner->has_acted && (level == 2 || bid_has_only_passed(auction));
    if (has_no_suit && (level == 4 || (level <= 2 && is_too_weak))) return unusual(auction, call);
    if (level == 5) return guess_five_notrump(auction, call);
    if (level == 4 && !partner->has_shown_aces && !self->has_shown_aces &&
        !bid_is_notrump_auction(auction))
        return convention(call, SLAM_TRY_POINTS, "blackwood", bid_blackwood_purpose(auction));
    if (level <= 3 && bid_agreed_major(auction) != CR_NO_SUIT)
        return convention(call, CUE_BID_POINTS, "", "A try, with the major as trumps");
    bid_rule rule = bid_rule_for(call);
    rule.hcp.least = NOTRUMP_POINTS;
    return rule;
}

static bool has_partner_bid_low_notrump(const bid_auction *auction)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    return !partner->was_artificial && (partner->last_call == cr_bridge_bid(1, CR_NO_SUIT) ||
                                        partner->last_call == cr_bridge_bid(2, CR_NO_SUIT));
}

static bool has_partner_denied_majors(const bid_auction *auction)
{
    return bid_was_tagged(auction, 4, "stayman") &&
           bid_player_at(auction, BID_PARTNER)->was_artificial;
}

/* A jump to 4C over notrump, or over the answer to Stayman or a transfer unless it splinters. */
static bool is_gerber(const bid_auction *auction, cr_bridge_call call)
{
    if (call != cr_bridge_bid(4, CR_CLUBS) || !jump_of(auction, call) ||
        bid_player_at(auction, BID_PARTNER)->last_call != auction->round.contract.bid)
        return false;
    return has_partner_bid_low_notrump(auction) ||
           (bid_is_notrump_auction(auction) &&
            (!bid_plays(auction, BID_SPLINTERS) || has_partner_denied_majors(auction)));
}

static bool is_texas(const bid_auction *auction, cr_bridge_call call)
{
    unsigned red_suits = 1U << CR_DIAMONDS | 1U << CR_HEARTS;
    return call == cr_bridge_bid(4, CR_DIAMONDS) && jump_of(auction, call) &&
           (has_partner_denied_majors(auction) ||
            (has_partner_bid_low_notrump(auction) && !bid_our_suits(auction))) &&
           !(bid_their_suits(auction) & red_suits);
}

/* Before partner has spoken it shows two suits, and later a good hand: in a high one, with a fit.
 */
static bid_rule cue_bid(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    cr_suit suit = cr_bridge_strain(call);
    bool is_side_silent = !partner->has_acted && !bid_player_at(auction, BID_SELF)->has_acted;
    if (is_side_silent && __builtin_popcount(bid_their_suits(auction)) == 2)
        return unusual(auction, call);
    if (is_side_silent && cr_bridge_level(call) == 3 && suit >= CR_HEARTS && jump_of(auction, call))
        return convention(call, CUE_BID_POINTS, "askstopper", "Asks for a stopper, for 3NT");
    if (is_side_silent && bid_their_suits(auction) == 1U << suit) {
        bid_rule rule = convention(call, TWO_SUITER_POINTS, "michaels", "Michaels, with two suits");
        if (suit != CR_HEARTS) rule = with_length(rule, CR_HEARTS, 5);
        return suit == CR_SPADES ? rule : with_length(rule, CR_SPADES, 5);
    }
    bid_rule rule = convention(call, CUE_BID_POINTS, "", "Cue bid");
    cr_suit trumps = bid_trump_suit(auction);
    bool is_raise = cr_bridge_level(call) >= 4 && partner->estimate.promised[trumps] >= 5;
    return is_raise ? with_length(rule, trumps, 3) : rule;
}

/* A double jump in a new suit over partner's suit, or any jump to four of a new minor. A jump to
 * game is natural, unless the side plays splinters and has bid a major. */
static bool is_splinter(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    int level = cr_bridge_level(call);
    if (partner->last_call < CR_FIRST_BID || partner->was_artificial || level > 4) return false;
    cr_suit trumps = cr_bridge_strain(partner->last_call);
    if (trumps == CR_NO_SUIT || jump_of(auction, call) < (level == 4 ? 1 : 2)) return false;
    if (!bid_is_game(call)) return true;
    return bid_plays(auction, BID_SPLINTERS) && is_uncontested(auction) &&
           partner->estimate.hcp >= BID_UNIT * CUE_BID_POINTS &&
           (trumps >= CR_HEARTS || bid_player_at(auction, BID_SELF)->has_acted);
}

static bid_rule splinter(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    cr_suit trumps = cr_bridge_strain(partner->last_call);
    bid_rule rule = convention(call, CUE_BID_POINTS, "splinter", "Splinter");
    rule.force = BID_GAME_FORCING;
    bid_require_length(&rule, cr_bridge_strain(call), 0, 1);
    return with_length(rule, trumps, partner->estimate.promised[trumps] >= 6 ? 3 : 4);
}

/* With trumps agreed, nobody offers another suit below slam, but for game in a major of ours. */
static bool is_control_bid(const bid_auction *auction, cr_bridge_call call)
{
    cr_suit trumps = bid_agreed_suit(auction), suit = cr_bridge_strain(call);
    if (trumps == CR_NO_SUIT || suit == trumps || cr_bridge_level(call) > 5) return false;
    if (call == bid_game_in(suit) && suit >= CR_HEARTS && bid_our_suits(auction) >> suit & 1)
        return trumps > suit && auction->round.contract.bid > cr_bridge_bid(3, CR_NO_SUIT);
    return call > cr_bridge_bid(3, trumps >= CR_HEARTS ? trumps : CR_NO_SUIT);
}

/* With the auction to themselves, players force with a new suit, and never stop in four of a minor.
 * In competition, a new suit forces when it takes partner's bid to the three level or higher. */
static bid_rule natural_suit(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    cr_suit suit = cr_bridge_strain(call);
    int level = cr_bridge_level(call);
    bool is_raise = partner->suits >> suit & 1, is_new = !(bid_our_suits(auction) >> suit & 1);
    bool is_second_suit = is_new && bid_player_at(auction, BID_SELF)->suits;
    int length = is_raise                                      ? 3
                 : level == 1 || (is_second_suit && level < 4) ? 4
                 : level < 4 || is_second_suit                 ? 5
                                                               : 6;
    bid_rule rule = with_length(bid_rule_for(call), suit, length);
    if (is_raise && level == 5 && suit >= CR_HEARTS && is_uncontested(auction))
        rule.hcp.least = SLAM_TRY_POINTS;
    cr_suit trumps = bid_agreed_major(auction);
    bool is_try = trumps != CR_NO_SUIT && suit != trumps;
    bool is_free =
        auction->round.contract.bid == partner->last_call && !auction->round.contract.doubles;
    bool goes_on =
        !bid_has_only_passed(auction) &&
        (is_uncontested(auction) ? is_new || level == 4 : is_new && is_free && level >= 3);
    if (partner->has_acted && !bid_is_game(call) && (is_try || goes_on)) {
        rule.force = BID_FORCING;
        rule.purpose = cr_text_of("Natural");
    }
    return rule;
}

static bid_rule guess_suit(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    cr_suit suit = cr_bridge_strain(call);
    bool is_ours = bid_our_suits(auction) >> suit & 1;
    if (is_gerber(auction, call) && !is_ours)
        return convention(call, SLAM_TRY_POINTS, "gerber", "Gerber, asking for aces");
    if (is_texas(auction, call))
        return with_length(convention(call, 0, "texas", "Texas transfer to hearts"), CR_HEARTS, 6);
    if (bid_was_tagged(auction, 2, "quantitative") && cr_bridge_level(call) == 5 &&
        !(partner->suits >> suit & 1))
        return convention(call, 0, "accepts", "Accepts, and offers a choice of slams");
    if (bid_was_tagged(auction, 2, "aces") && bid_was_tagged(auction, 4, "blackwood") &&
        cr_bridge_level(call) == 5 && !is_ours)
        return bid_plays_keycard(auction)
                   ? convention(call, SLAM_TRY_POINTS, "askqueen", "Asks for the queen of trumps")
                   : convention(call, SLAM_TRY_POINTS, "stopinnotrump", "Asks for 5NT, to play");
    if (!is_ours && !(bid_their_suits(auction) >> suit & 1) && is_splinter(auction, call))
        return splinter(auction, call);
    if (is_control_bid(auction, call) && !partner->has_shown_aces) {
        bid_rule rule = convention(call, CUE_BID_POINTS, "control", "Control bid");
        rule.force = BID_GAME_FORCING;
        return rule;
    }
    if (!is_ours && bid_their_suits(auction) >> suit & 1) return cue_bid(auction, call);
    return natural_suit(auction, call);
}

/* Nobody redoubles for blood in a low suit contract that they have left in for penalties. */
static bool is_rescue(const bid_auction *auction)
{
    cr_bridge_call bid = auction->round.contract.bid;
    return auction->round.passes == 2 && cr_bridge_level(bid) <= 2 &&
           cr_bridge_strain(bid) != CR_NO_SUIT;
}

bid_rule bid_fallback_rule(const bid_auction *auction, cr_bridge_call call)
{
    if (call == CR_CALL_REDOUBLE && is_rescue(auction))
        return convention(call, 0, "rescue", "Rescue, asking for another suit");
    if (call < CR_FIRST_BID) return bid_rule_for(call);
    return cr_bridge_strain(call) == CR_NO_SUIT ? guess_notrump(auction, call)
                                                : guess_suit(auction, call);
}
