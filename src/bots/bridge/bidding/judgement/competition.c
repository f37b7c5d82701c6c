/* When the opponents hold the contract: outbidding them. */
#include "bots/bridge/bidding/judgement/context.h"

/* How far short of making a bid may be, in quarters of a point. */
enum {
    /* With a fit. By the Law of Total Tricks, a side is safe in bidding for as many tricks as it
     * has trumps. */
    BY_LAW = 12,
    ONE_TRUMP_SHORT = 6,
    TWO_TRUMPS_SHORT = 4,

    /* In a suit of the hand's own, with five cards; a longer one allows more. */
    OWN_SUIT = 0,
    EXTRA_CARD = 3,
    LOW_LEVEL_COURAGE = 4, /* they seldom double at the two level */
    REBID_CAUTION = 2,     /* partner has heard of the suit, and has not raised it */

    /* Over their game, either contract may make, and a sacrifice may be cheap. */
    FIT_OVER_GAME = 6,
    OWN_SUIT_FOR_GAME = 10,
    REBID_FOR_GAME = 3,
    SECOND_SUIT = 8,       /* of five cards */
    SACRIFICE_COURAGE = 4, /* not vulnerable against vulnerable */
    VULNERABLE_CAUTION = 4,
    TOLD_CAUTION = 6, /* a preempt or a two-suited bid leaves the decision to partner */

    NOTRUMP_CONTEST = 86, /* the BID_STRENGTH with which two hands bid 1NT */
};

static bool has_told_all(const bid_context *at)
{
    static const char *const tags[] = {"weak", "weakjump", "preempt", "michaels", "unusual"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        if (bid_was_tagged(at->auction, CR_SEATS, tags[i])) return true;
    return false;
}

/* `second` is a side suit that must have five cards, or CR_NO_SUIT. */
static void compete_with(const bid_context *at, cr_suit suit, int length, cr_suit second,
                         int shortfall)
{
    int level = bid_cheapest(at, suit);
    if (level > 5 || bid_is_theirs(at, suit)) return;
    if (bid_is_vulnerable(at->auction))
        shortfall -= VULNERABLE_CAUTION;
    else if (bid_is_game(at->bid) && at->auction->round.vulnerability != CR_NONE_VULNERABLE)
        shortfall += SACRIFICE_COURAGE;
    bid_rule rule = bid_natural(at, level, suit, length);
    if (second != CR_NO_SUIT) bid_require_length(&rule, second, 5, CR_BRIDGE_HAND);
    if (has_told_all(at)) shortfall -= TOLD_CAUTION;
    bid_require_strength(at, &rule, suit, bid_strength_for(at, level, suit) - shortfall);
    bid_add_candidate(at, rule, "Competing");
}

static void compete_in_fit(const bid_context *at, cr_suit suit)
{
    int likely = at->partner->estimate.length[suit] / BID_UNIT;
    int fit = BID_FIT - likely;
    int by_law = bid_cheapest(at, suit) + 6 - likely;
    int courage = bid_is_game(at->bid) ? FIT_OVER_GAME : 0;
    compete_with(at, suit, by_law > fit ? by_law : fit, CR_NO_SUIT, BY_LAW + courage);
    if (by_law > fit) compete_with(at, suit, by_law - 1, CR_NO_SUIT, ONE_TRUMP_SHORT + courage);
    if (by_law - 1 > fit) compete_with(at, suit, fit, CR_NO_SUIT, TWO_TRUMPS_SHORT + courage);
}

/* A hand does not tell the same story twice: to bid its suit again it needs six cards, or the
 * strength to expect a game. */
static void compete_alone(const bid_context *at, cr_suit suit)
{
    int level = bid_cheapest(at, suit);
    bool is_rebid = at->self->suits >> suit & 1;
    bool is_game = level >= bid_game_level(suit);
    int shortfall = is_game ? OWN_SUIT_FOR_GAME : level <= 2 ? LOW_LEVEL_COURAGE : OWN_SUIT;
    if (is_rebid) shortfall = is_game ? REBID_FOR_GAME : shortfall - REBID_CAUTION;
    int shortest = is_rebid && !is_game ? 6 : 5;
    for (int length = 6; length >= shortest; length--)
        compete_with(at, suit, length, CR_NO_SUIT, shortfall + (length - 5) * EXTRA_CARD);
    if (!is_game) return;
    for (cr_suit second = CR_CLUBS; second < CR_NO_SUIT; second++)
        if (second != suit && !bid_is_theirs(at, second))
            compete_with(at, suit, 5, second, shortfall + SECOND_SUIT);
}

void bid_judge_competition(const bid_context *at)
{
    if (at->is_ours) return;
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
        if (at->partner->suits >> suit & 1) compete_in_fit(at, (cr_suit)suit);
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        if (at->partner->suits >> suit & 1) continue;
        if (at->partner->estimate.promised[suit] >= 3)
            compete_in_fit(at, (cr_suit)suit);
        else
            compete_alone(at, (cr_suit)suit);
    }
    if (!at->partner->has_acted) return;
    bid_rule notrump = bid_natural(at, 1, CR_NO_SUIT, 0);
    bid_require_strength(at, &notrump, CR_NO_SUIT, NOTRUMP_CONTEST);
    bid_add_candidate(at, notrump, "Competing");
}
