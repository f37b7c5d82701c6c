/* A person's bid that the bot would not have made with any hand. */
#include "bots/bridge/bidding/judgement/judgement.h"

enum { NOTRUMP_POINTS = 6, CUE_BID_POINTS = 10, SLAM_TRY_POINTS = 14 };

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

static bid_rule guess_notrump(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    bool is_over_suit =
        partner->last_call >= CR_FIRST_BID &&
        (partner->was_artificial || cr_bridge_strain(partner->last_call) != CR_NO_SUIT);
    int level = cr_bridge_level(call);
    if (is_over_suit && level == 4 && !partner->has_shown_aces)
        return convention(call, SLAM_TRY_POINTS, "blackwood", BID_BLACKWOOD);
    if (is_over_suit && level == 5 && !partner->has_shown_aces)
        return convention(call, SLAM_TRY_POINTS, "grandforce", "Grand slam force");
    if (is_over_suit && level == 5 && partner->was_artificial)
        return convention(call, SLAM_TRY_POINTS, "askkings", "Asks for kings, with all the aces");
    bid_rule rule = bid_rule_for(call);
    rule.hcp.least = NOTRUMP_POINTS;
    return rule;
}

static bool is_gerber(const bid_auction *auction, cr_bridge_call call)
{
    const bid_player *partner = bid_player_at(auction, BID_PARTNER);
    return call == cr_bridge_bid(4, CR_CLUBS) && !partner->was_artificial &&
           (partner->last_call == cr_bridge_bid(1, CR_NO_SUIT) ||
            partner->last_call == cr_bridge_bid(2, CR_NO_SUIT));
}

static bid_rule guess_suit(const bid_auction *auction, cr_bridge_call call)
{
    cr_suit suit = cr_bridge_strain(call);
    int level = cr_bridge_level(call);
    cr_suit trumps = bid_agreed_major(auction);
    if (is_gerber(auction, call))
        return convention(call, SLAM_TRY_POINTS, "gerber", "Gerber, asking for aces");
    if (trumps != CR_NO_SUIT && suit != trumps && level <= 5)
        return convention(call, CUE_BID_POINTS, "", "A control, with the major as trumps");
    bool is_raise = bid_player_at(auction, BID_PARTNER)->suits >> suit & 1;
    if (!is_raise && bid_their_suits(auction) >> suit & 1 && !bid_is_game(call))
        return convention(call, CUE_BID_POINTS, "", "Cue bid");
    bid_rule rule = bid_rule_for(call);
    bid_require_length(&rule, suit,
                       is_raise     ? 3
                       : level == 1 ? 4
                       : level < 4  ? 5
                                    : 6,
                       CR_BRIDGE_HAND);
    return rule;
}

bid_rule bid_fallback_rule(const bid_auction *auction, cr_bridge_call call)
{
    if (call < CR_FIRST_BID) return bid_rule_for(call);
    return cr_bridge_strain(call) == CR_NO_SUIT ? guess_notrump(auction, call)
                                                : guess_suit(auction, call);
}
