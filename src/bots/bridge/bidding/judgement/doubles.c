/* Doubles: making them, answering partner's, and running from the opponents'. */
#include "bots/bridge/bidding/judgement/context.h"
#include "bots/bridge/bidding/system/notation.h"

/* In quarters of a point. */
enum {
    /* The BID_DEFENCE of two hands that expect to beat a contract. */
    TO_BEAT_THREE = 94,
    TO_BEAT_FOUR = 88,
    TO_BEAT_FIVE = 75,
    TO_BEAT_3NT = 84,
    PARTSCORE_CAUTION = 4, /* a doubled partscore that makes is a game */
    FIT_CAUTION = 2,       /* our honours in a fit may be ruffed */
    SLAM_CAUTION = 16,     /* they have bid it to make */
    CLEAR_DOUBLE = 12,     /* the extra with which it beats bidding on */

    /* The BID_STRENGTH of two hands that should not sell out at the two level. */
    TO_COMPETE = 92,
    TO_COMPETE_LEVEL = 2,

    OPENING_BID = 48, /* the high cards that may be counted on for two tricks */
};

static bool side_has_made(const bid_context *at, const char *tag)
{
    int count = at->auction->round.call_count;
    for (int place = count - 2; place >= 0 && count - place <= BID_REMEMBERED_TAGS; place -= 2)
        if (bid_is_same_text(at->auction->tags[place % BID_REMEMBERED_TAGS], cr_text_of(tag)))
            return true;
    return false;
}

/* A double of a low suit bid is for takeout, until we have found a fit, partner has told all in
 * notrump or by a preempt, or one of us has set out to penalise them. */
static bool is_double_for_takeout(const bid_context *at)
{
    static const char *const telling[] = {"penalty", "redouble", "weak", "weakjump", "preempt"};
    if (at->strain == CR_NO_SUIT || at->level > 3 || at->is_game_forced) return false;
    if (at->level == 3 && at->partner->has_acted && at->self->has_acted) return false;
    if (at->partner->has_bid_notrump || at->self->suits & at->partner->suits) return false;
    for (size_t i = 0; i < sizeof telling / sizeof *telling; i++)
        if (side_has_made(at, telling[i])) return false;
    return true;
}

static bool may_double(const bid_context *at)
{
    return !at->is_ours && (!at->auction->is_bid_artificial || at->auction->round.passes == 2);
}

static bid_rule penalty_double(const bid_context *at)
{
    bid_rule rule = bid_rule_for(CR_CALL_DOUBLE);
    rule.strain = at->strain;
    rule.tag = cr_text_of("penalty");
    return rule;
}

void bid_judge_sure_defeat(const bid_context *at)
{
    if (!may_double(at) || is_double_for_takeout(at) || at->level < 3) return;
    bid_rule rule = penalty_double(at);
    rule.sure_tricks = 8 - at->level;
    if (at->strain != CR_NO_SUIT && at->our_suits) {
        /* A trick in a suit that we have bid may be ruffed, so it wants good trumps or one more. */
        bid_rule in_trumps = rule;
        in_trumps.quality[at->strain] = at->level == 7 ? BID_FAIR_SUIT : BID_GOOD_SUIT;
        bid_add_candidate(at, in_trumps, "Penalty");
        rule.sure_tricks++;
    }
    bid_add_candidate(at, rule, "Penalty");
}

void bid_judge_penalty(const bid_context *at, bool is_clear)
{
    if (!may_double(at) || is_double_for_takeout(at)) return;
    bid_rule rule = penalty_double(at);
    bool is_notrump = at->strain == CR_NO_SUIT;
    int total = is_notrump       ? TO_BEAT_3NT
                : at->level >= 5 ? TO_BEAT_FIVE
                : at->level == 4 ? TO_BEAT_FOUR
                                 : TO_BEAT_THREE;
    if (!bid_is_game(at->bid)) total += PARTSCORE_CAUTION;
    if (!is_notrump && at->self->suits & at->partner->suits) total += FIT_CAUTION;
    if (at->level >= 6 && at->partner->estimate.hcp < OPENING_BID) total += SLAM_CAUTION;
    if (is_clear) total += CLEAR_DOUBLE;
    if (!is_notrump && at->level <= 3)
        bid_require_length(&rule, at->strain, at->level == 3 ? 3 : 4, CR_BRIDGE_HAND);
    bid_require_count(&rule, BID_DEFENCE, at->strain,
                      bid_own_share(at->auction, BID_DEFENCE, at->strain, total),
                      BID_UNIT * BID_NO_LIMIT);
    rule.hcp.least = 6;
    if (at->level >= 6) rule.sure_tricks = 1;
    bid_add_candidate(at, rule, "Penalty");
    if (is_clear || is_notrump || !bid_is_game(at->bid) || at->partner->estimate.hcp < OPENING_BID)
        return;
    rule = penalty_double(at);
    rule.sure_tricks = 2;
    bid_add_candidate(at, rule, "Penalty");
}

void bid_judge_takeout(const bid_context *at)
{
    if (!may_double(at) || !is_double_for_takeout(at)) return;
    bid_rule rule = bid_rule_for(CR_CALL_DOUBLE);
    bid_require_length(&rule, at->strain, 0, at->partner->has_acted ? 3 : 2);
    bid_require_strength(at, &rule, CR_NO_SUIT, TO_COMPETE + (at->level - 2) * TO_COMPETE_LEVEL);
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (!at->partner->has_acted && bid_is_new(at, suit))
            bid_require_length(&rule, suit, 3, CR_BRIDGE_HAND);
    /* A limited hand shows no more than its maximum. */
    int maximum = BID_UNIT * at->auction->shown[at->auction->round.turn].hcp.most;
    if (at->self->has_acted && rule.least > maximum) rule.least = maximum;
    rule.hcp.least = 8;
    rule.is_artificial = true;
    bid_add_candidate(at, rule, "Takeout, with values to spare");
}

bool bid_must_take_out(const bid_context *at)
{
    const cr_bridge_round *round = &at->auction->round;
    if (at->is_ours || at->strain == CR_NO_SUIT || bid_is_game(at->bid)) return false;
    if (round->contract.doubles == 2 && round->passes < 2) return false;
    const bid_player *doubler = at->self->last_call == CR_CALL_DOUBLE ? at->self : at->partner;
    if (round->contract.doubles == 1) doubler = at->partner;
    return round->contract.doubles && doubler->last_call == CR_CALL_DOUBLE &&
           doubler->was_artificial;
}

void bid_judge_penalty_pass(const bid_context *at)
{
    bid_rule rule = bid_rule_for(CR_CALL_PASS);
    bid_require_length(&rule, at->strain,
                       at->level == 1  ? 5
                       : at->level < 4 ? 4
                                       : 2,
                       CR_BRIDGE_HAND);
    if (at->level < 3) rule.quality[at->strain] = BID_FAIR_SUIT;
    rule.tag = cr_text_of("penalty");
    bid_add_candidate(at, rule, "Penalty");
}

/* It runs only to a suit in which the side should have clearly more trumps. */
void bid_judge_escape(const bid_context *at)
{
    const cr_bridge_round *round = &at->auction->round;
    bool is_for_penalty =
        round->passes == 2 || !bid_player_at(at->auction, BID_RIGHT)->was_artificial;
    if (!at->is_playable || round->contract.doubles != 1 || !is_for_penalty) return;
    const int *partners = at->partner->estimate.length;
    for (int length = 7; length >= 4; length--) {
        for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
            int level = bid_cheapest(at, suit);
            if (suit == at->strain || bid_is_theirs(at, suit) || level > 4) continue;
            int wanted = BID_UNIT * (level + 5) - partners[suit];
            if (length != (wanted > 4 * BID_UNIT ? (wanted + BID_UNIT - 1) / BID_UNIT : 4))
                continue;
            bid_rule rule = bid_natural(at, level, suit, length);
            if (at->strain == CR_NO_SUIT) {
                rule.balance = BID_UNBALANCED;
            } else {
                int gain = 2 + (level > at->level);
                bid_require_longer(&rule, suit, at->strain,
                                   gain + (partners[at->strain] - partners[suit]) / BID_UNIT);
            }
            bid_add_candidate(at, rule, "Running from the double");
        }
    }
}
