/* With no game in view: finding the safest place to stop, or the least that a forced hand can do.
 */
#include "bots/bridge/bidding/judgement/context.h"

/* In quarters of a card: how many more trumps make another suit worth a bid. */
enum {
    SAME_LEVEL_GAIN = 2,
    NEXT_LEVEL_GAIN = 6,
    FEWEST_TRUMPS = 28,
    TRUMPS_TO_LEAVE_NOTRUMP = 31,
};

/* Rounds up, even below zero. */
static int whole_cards(int units)
{
    return (units + (units > 0 ? BID_UNIT - 1 : 0)) / BID_UNIT;
}

/* The cards that this hand needs for the side to expect `trumps` BID_UNITs. */
static int length_for(const bid_context *at, cr_suit suit, int trumps)
{
    int length = whole_cards(trumps - at->partner->estimate.length[suit]);
    return bid_is_new(at, suit) && length < 4 ? 4 : length;
}

static void offer_better_suit(const bid_context *at, cr_suit suit)
{
    const int *partners = at->partner->estimate.length;
    int level = bid_cheapest(at, suit);
    if (suit == at->strain || bid_is_theirs(at, suit) || level > (at->level < 3 ? 3 : at->level))
        return;
    bool is_from_notrump = at->strain == CR_NO_SUIT;
    int trumps = is_from_notrump ? TRUMPS_TO_LEAVE_NOTRUMP : FEWEST_TRUMPS;
    bid_rule rule = bid_natural(at, level, suit, length_for(at, suit, trumps + (level > 2) * 2));
    if (is_from_notrump) {
        if (suit < CR_HEARTS) rule.balance = BID_UNBALANCED;
    } else {
        int gain = level == at->level ? SAME_LEVEL_GAIN : NEXT_LEVEL_GAIN;
        bid_require_longer(&rule, suit, at->strain,
                           whole_cards(partners[at->strain] - partners[suit] + gain));
    }
    bid_add_candidate(at, rule, at->partner->suits >> suit & 1 ? "Preference" : "To play");
}

static void offer_cheapest(const bid_context *at, int trumps, int highest, const char *purpose)
{
    for (int level = at->level; level <= highest; level++)
        for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
            if (bid_cheapest(at, (cr_suit)suit) == level && !bid_is_theirs(at, (cr_suit)suit))
                bid_add_candidate(
                    at,
                    bid_natural(at, level, (cr_suit)suit, length_for(at, (cr_suit)suit, trumps)),
                    purpose);
}

/* The suit, other than the opponents', in which the side has shown the most cards. */
static cr_suit best_suit(const bid_context *at)
{
    cr_suit best = CR_CLUBS;
    int most = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        int cards = at->self->estimate.length[suit] + at->partner->estimate.length[suit];
        if (cards < most || bid_is_theirs(at, suit)) continue;
        most = cards;
        best = suit;
    }
    return best;
}

static void answer_force(const bid_context *at)
{
    int highest = at->level < 6 ? at->level + 1 : at->level;
    int notrump = bid_cheapest(at, CR_NO_SUIT);
    offer_cheapest(at, BID_UNIT * BID_FIT, highest, "Nothing extra");
    if (notrump <= 3)
        bid_add_candidate(at, bid_natural(at, notrump, CR_NO_SUIT, 0), "Nothing extra");
    offer_cheapest(at, FEWEST_TRUMPS, highest, "Nothing extra");
    if (!at->our_suits) offer_cheapest(at, 0, highest, "Nothing extra");
    cr_suit suit = best_suit(at);
    for (int level = bid_cheapest(at, suit); level <= highest; level++)
        bid_add_candidate(at, bid_natural(at, level, suit, 0), "Nothing extra");
    for (cr_bridge_call bid = at->bid + 1; bid < CR_BRIDGE_CALLS; bid++)
        bid_add_candidate(at, bid_rule_for(bid), "Nothing extra");
}

void bid_judge_partscore(const bid_context *at)
{
    if (at->rules->is_forced ||
        (at->is_ours && !at->is_playable && at->auction->round.passes > 0)) {
        answer_force(at);
    } else if (at->is_playable && !bid_is_game(at->bid) && at->partner->last_call == at->bid) {
        if (at->strain != CR_NO_SUIT && at->strain >= CR_HEARTS)
            bid_add_candidate(
                at, bid_natural(at, at->level, at->strain, bid_fit_length(at, at->strain)), "");
        for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) offer_better_suit(at, (cr_suit)suit);
    }
}
