#include "bots/bridge/play/cash_out.h"

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* How many more rounds of a suit an opponent is likely to follow to. */
static int likely_length(const play_position *at, cr_seat seat, cr_suit suit)
{
    int possible = count_of(in_suit(at->may_hold[seat], suit));
    if (at->round->deal.known[seat] || !in_suit(at->may_hold[at->partner], suit)) return possible;
    bid_range shown = at->auction.shown[seat].suits[suit];
    int played = count_of(in_suit(at->played_by[seat], suit));
    int length = smaller(possible / 2, shown.most - played);
    if (length < shown.least - played) length = smaller(shown.least - played, possible);
    return length > 0 ? length : 0;
}

static int rounds_before_ruff(const play_position *at, cr_seat seat, cr_suit suit)
{
    bool may_ruff = suit != at->trumps && in_suit(at->may_hold[seat], at->trumps);
    return may_ruff ? likely_length(at, seat, suit) : CR_BRIDGE_HAND;
}

/* The tricks that a holding takes from the top. Its small cards count once the top ones have drawn
 * all the others. */
static int top_tricks(const play_position *at, cr_bridge_cards holding, cr_suit suit)
{
    cr_bridge_cards dummys = in_suit(at->may_hold[cr_bridge_dummy(at->round)], suit);
    int top = count_of(winners_of(holding, at->theirs));
    bool runs = top >= count_of(dummys) && top >= count_of(in_suit(at->unseen, suit));
    return runs ? count_of(holding) : top;
}

/* Those of them that will not be ruffed, when the hand is next on lead. */
static int tricks_to_cash(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    int by_left = rounds_before_ruff(at, at->left, suit);
    if (at->trick.count && at->trick.count < 3 && cr_bridge_suit(at->trick.cards[0]) == suit &&
        by_left > 0)
        by_left--; /* it has yet to follow to this trick */
    return smaller(top_tricks(at, in_suit(hand, suit), suit),
                   smaller(by_left, rounds_before_ruff(at, at->right, suit)));
}

static int all_tricks_to_cash(const play_position *at, cr_bridge_cards hand)
{
    int tricks = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        tricks += tricks_to_cash(at, hand, suit);
    return tricks;
}

/* The side suits come first, since a top trump can wait. */
static cr_bridge_cards winners_to_lead(const play_position *at, int needed)
{
    if (all_tricks_to_cash(at, at->hand) < needed) return 0;
    cr_bridge_cards cards = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (suit != at->trumps && tricks_to_cash(at, at->hand, suit))
            cards |= play_equals(at->round, highest_of(in_suit(at->hand, suit)));
    return cards ? cards : winners_of(in_suit(at->hand, at->trumps), at->theirs);
}

/* Whether a card that is winning the trick will stand up to the opponent who has yet to play. */
static bool holds_trick(const play_position *at, cr_bridge_card card)
{
    if (at->trick.count == 3) return true;
    cr_suit led = cr_bridge_suit(at->trick.cards[0]);
    bool is_highest = !above(at->may_hold[at->left], card);
    if (cr_bridge_suit(card) != led) return is_highest || likely_length(at, at->left, led) > 0;
    return is_highest && rounds_before_ruff(at, at->left, led) > 0;
}

static cr_bridge_cards winners_to_follow_with(const play_position *at, int needed)
{
    if (needed == 1 && at->winner == at->partner && holds_trick(at, at->winning)) return 0;
    cr_bridge_cards higher = play_beating(at, at->legal), cards = 0;
    EACH_CARD(card, higher)
    {
        if (holds_trick(at, card) &&
            1 + all_tricks_to_cash(at, at->hand & ~cr_bridge_only(card)) >= needed)
            cards |= play_equals(at->round, card);
    }
    return cards;
}

cr_bridge_cards play_cash_out(const play_position *at)
{
    if (at->is_declaring || at->round->play_count == 0) return 0;
    int needed = play_tricks_to_set(at->round) - at->round->won[cr_side_of(at->seat)];
    if (needed <= count_of(winners_of(in_suit(at->hand, at->trumps), at->theirs))) return 0;
    return at->trick.count ? winners_to_follow_with(at, needed) : winners_to_lead(at, needed);
}
