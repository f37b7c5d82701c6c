/* Each count here must hold however the cards below the ranks that it reports lie, because the
 * table reuses it for all such positions. The fewer ranks it reports, the more positions those are.
 */
#include "solvers/bridge/bounds.h"

static int min(int one, int other)
{
    return one < other ? one : other;
}

static int max(int one, int other)
{
    return one > other ? one : other;
}

/* How many of a holding's cards are in a row from bit 0. */
static int top_run(unsigned holding)
{
    return __builtin_ctz(~holding);
}

/* ---- Sure trump tricks ---- */

static int longer_trumps(const dd_position *position, cr_suit trumps, int seat)
{
    return max(dd_length(position->shape, seat, (int)trumps),
               dd_length(position->shape, seat + 2, (int)trumps));
}

/* Up to `wanted` tricks that the side of `seat` takes with its trumps, whoever leads.
 *
 * A side can play its j highest trumps to j different tricks, as long as j is within its longer
 * holding. Each wins, unless the opponents spend a higher trump on it. */
static int sure_trumps(const dd_position *position, cr_suit trumps, int seat, int wanted,
                       dd_cards *ranks)
{
    int suit = (int)trumps;
    uint64_t shape = position->shape;
    int longer = longer_trumps(position, trumps, seat);
    int best = max(0, longer - dd_length(shape, 1 - seat, suit) - dd_length(shape, 3 - seat, suit));
    int depth = 0;
    unsigned ours = dd_holding(position->hands[seat] | position->hands[seat + 2], suit);
    for (int j = 1; j <= longer && best < wanted; j++, ours &= ours - 1) {
        int rank = __builtin_ctz(ours);
        int theirs_above = rank - (j - 1);
        if (j - theirs_above <= best) continue;
        best = j - theirs_above;
        depth = rank + 1;
    }
    *ranks = dd_top_of_suit(suit, depth);
    return best;
}

/* ---- Quick tricks: winners that the leader's side can cash at once ---- */

/* How many rounds of a side suit go by before an opponent can ruff it. */
static int safe_rounds(uint64_t shape, int suit, unsigned ruffers)
{
    int second = ruffers >> DD_SECOND & 1 ? dd_length(shape, DD_SECOND, suit) : CR_BRIDGE_HAND;
    int fourth = ruffers >> DD_FOURTH & 1 ? dd_length(shape, DD_FOURTH, suit) : CR_BRIDGE_HAND;
    return min(second, fourth);
}

static int longest_against(uint64_t shape, int seat, int suit)
{
    return max(dd_length(shape, seat ^ 2, suit),
               max(dd_length(shape, DD_SECOND, suit), dd_length(shape, DD_FOURTH, suit)));
}

/* The rounds of a suit that are won by the time `seat` has cashed its winners, which come after
 * the `earlier` top cards of its partner. Once nobody else can follow, its small cards win too. */
static int rounds_won(const dd_position *position, int seat, int suit, int earlier,
                      unsigned ruffers)
{
    int length = dd_length(position->shape, seat, suit);
    int rounds = earlier + top_run(dd_holding(position->hands[seat], suit) >> earlier);
    if (rounds >= longest_against(position->shape, seat, suit)) rounds = length;
    return min(min(rounds, length), safe_rounds(position->shape, suit, ruffers));
}

static dd_cards ranks_for_rounds(uint64_t shape, int seat, int suit, int rounds)
{
    return dd_top_of_suit(suit, min(rounds, longest_against(shape, seat, suit)));
}

/* Whether the leader can cash `wanted` tricks outside trumps: first the winners in hand, and then,
 * if a small card leads to one of partner's, all of those. `ruffers` has a bit for each opponent
 * who holds a trump. Both hands must have `wanted` cards outside trumps. */
static bool can_cash(const dd_position *position, cr_suit trumps, unsigned ruffers, int wanted,
                     dd_cards *ranks)
{
    uint64_t shape = position->shape;
    int in_hand[DD_SUITS] = {0};
    for (int suit = 0; suit < DD_SUITS; suit++) {
        if (suit == (int)trumps || !(position->hands[DD_LEADER] & dd_top_of_suit(suit, 1)))
            continue;
        in_hand[suit] = min(wanted, rounds_won(position, DD_LEADER, suit, 0, ruffers));
        *ranks |= ranks_for_rounds(shape, DD_LEADER, suit, in_hand[suit]);
        wanted -= in_hand[suit];
        if (wanted == 0) return true;
    }

    int opposite[DD_SUITS] = {0}, total = 0, entry = -1;
    for (int suit = 0; suit < DD_SUITS; suit++) {
        if (suit == (int)trumps ||
            !(dd_holding(position->hands[DD_THIRD], suit) >> in_hand[suit] & 1))
            continue;
        opposite[suit] =
            max(0, rounds_won(position, DD_THIRD, suit, in_hand[suit], ruffers) - in_hand[suit]);
        total += opposite[suit];
        if (opposite[suit] && dd_length(shape, DD_LEADER, suit) > in_hand[suit]) entry = suit;
    }
    if (entry < 0 || total < wanted) return false;
    for (int suit = entry; wanted > 0; suit = (suit + 1) % DD_SUITS) {
        int taken = min(wanted, opposite[suit]);
        if (taken) *ranks |= ranks_for_rounds(shape, DD_THIRD, suit, in_hand[suit] + taken);
        wanted -= taken;
    }
    return true;
}

/* Cashes the side winners and then takes the sure trumps, or draws trumps before it cashes. */
static bool has_quick_tricks_with_trumps(const dd_position *position, cr_suit trumps, int needed,
                                         dd_cards *ranks)
{
    int suit = (int)trumps;
    uint64_t shape = position->shape;
    int longer = longer_trumps(position, trumps, DD_LEADER);
    int second = dd_length(shape, DD_SECOND, suit), fourth = dd_length(shape, DD_FOURTH, suit);
    int sure = sure_trumps(position, trumps, DD_LEADER, needed, ranks);
    if (sure >= needed) return true;

    /* Beyond its side cards, the longer trump hand would have to ruff a winner. */
    unsigned ruffers = (second ? 1U << DD_SECOND : 0) | (fourth ? 1U << DD_FOURTH : 0);
    if (needed - sure <= position->tricks - longer &&
        can_cash(position, trumps, ruffers, needed - sure, ranks))
        return true;

    int rounds_to_draw = max(second, fourth);
    if (!ruffers || top_run(dd_holding(position->hands[DD_LEADER], suit)) < rounds_to_draw)
        return false;
    *ranks = dd_top_of_suit(suit, rounds_to_draw);
    return longer >= needed || can_cash(position, trumps, 0, needed - longer, ranks);
}

/* With no trumps in play, a trick is lost if the opponents top every suit that the leader holds. */
static bool must_lose_the_lead(const dd_position *position, dd_cards *ranks)
{
    *ranks = 0;
    for (int suit = 0; suit < DD_SUITS; suit++)
        if (dd_holding(position->hands[DD_LEADER], suit)) *ranks |= dd_top_of_suit(suit, 1);
    return !(*ranks & (position->hands[DD_LEADER] | position->hands[DD_THIRD]));
}

bool dd_bounds_decide(const dd_position *position, cr_suit trumps, int needed, dd_result *result)
{
    int to_defeat = position->tricks - needed + 1;
    *result = (dd_result){0};
    if (trumps == CR_NO_SUIT || !dd_holding(position->shape, (int)trumps)) {
        if (to_defeat == 1 && must_lose_the_lead(position, &result->ranks)) return true;
        result->ranks = 0;
        result->succeeds = can_cash(position, trumps, 0, needed, &result->ranks);
    } else {
        if (longer_trumps(position, trumps, DD_SECOND) >= to_defeat &&
            sure_trumps(position, trumps, DD_SECOND, to_defeat, &result->ranks) >= to_defeat)
            return true;
        result->succeeds = has_quick_tricks_with_trumps(position, trumps, needed, &result->ranks);
    }
    return result->succeeds;
}
