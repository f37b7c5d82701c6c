#include "bots/bridge/bidding/simulation/features.h"

#include <assert.h>

/* One suit, by seat from declarer. A holding has a bit for each rank. */
typedef struct {
    unsigned holdings[CR_SEATS];
    int lengths[CR_SEATS];
    int trumps[CR_SEATS]; /* with which each seat could ruff it */
} suit_layout;

static int min(int a, int b)
{
    return a < b ? a : b;
}

static int max(int a, int b)
{
    return a > b ? a : b;
}

static unsigned top_card(unsigned holding)
{
    return holding ? 1U << (31 - __builtin_clz(holding)) : 0;
}

static int8_t *add_seat(int8_t *next, unsigned holding, int length)
{
    for (int rank = CR_ACE; rank >= 10; rank--) *next++ = (int8_t)(holding >> rank & 1);
    *next++ = (int8_t)(length - 3);
    *next++ = (int8_t)max(length - 4, 0);
    for (int few = 0; few <= 2; few++) *next++ = (int8_t)(length <= few);
    return next;
}

/* Leads a side's cards from the top, for as many rounds as its longer hand has. It counts the
 * tricks won before the first is lost, and those won in all. */
static int8_t *add_winners(int8_t *next, const suit_layout *suit, int side)
{
    unsigned ours = suit->holdings[side] | suit->holdings[side + 2];
    unsigned theirs = suit->holdings[1 - side] | suit->holdings[3 - side];
    int rounds = max(suit->lengths[side], suit->lengths[side + 2]);
    int their_rounds = max(suit->lengths[1 - side], suit->lengths[3 - side]);
    int top_tricks = 0, tricks = 0;
    for (int round = 0; round < rounds; round++) {
        if (round >= their_rounds || ours > theirs) {
            top_tricks += tricks++ == round;
            theirs &= theirs - 1;
        } else {
            theirs ^= top_card(theirs);
        }
        ours ^= top_card(ours);
    }
    *next++ = (int8_t)top_tricks;
    *next++ = (int8_t)(tricks - 2);
    return next;
}

/* The kings and queens that are guarded, and have every higher opposing card on their right. */
static int count_finesses(const suit_layout *suit, int seat)
{
    unsigned left = suit->holdings[(seat + 1) % CR_SEATS];
    unsigned right = suit->holdings[(seat + 3) % CR_SEATS];
    int count = 0;
    for (int rank = CR_KING; rank >= CR_QUEEN; rank--)
        count += suit->holdings[seat] >> rank & 1 && !(left >> rank) && right >> rank &&
                 suit->lengths[seat] > cr_bridge_count(right >> rank);
    return count;
}

static int count_ruffs(const suit_layout *suit, int seat)
{
    return min(suit->trumps[seat], max(suit->lengths[seat ^ 2] - suit->lengths[seat], 0));
}

static int8_t *add_side(int8_t *next, const suit_layout *suit, int side)
{
    unsigned ours = suit->holdings[side] | suit->holdings[side + 2];
    *next++ = (int8_t)(max(suit->lengths[side], suit->lengths[side + 2]) - 4);
    *next++ = (int8_t)(ours >> 9 & 1);
    *next++ = (int8_t)(count_finesses(suit, side) + count_finesses(suit, side + 2));
    *next++ = (int8_t)count_ruffs(suit, side);
    *next++ = (int8_t)count_ruffs(suit, side + 2);
    /* Honours that fall together, for want of small cards to go with them. */
    int shorter = suit->lengths[side] < suit->lengths[side + 2] ? side : side + 2;
    *next++ = (int8_t)(suit->lengths[shorter] > 0 && !(suit->holdings[shorter] & 0x3FF));
    return add_winners(next, suit, side);
}

bid_features bid_features_of(const cr_bridge_cards hands[CR_SEATS], cr_seat declarer,
                             cr_suit strain)
{
    bid_features features = {.strain = strain};
    for (cr_suit name = CR_CLUBS; name < CR_NO_SUIT; name++) {
        suit_layout suit = {0};
        int8_t *next = features.values[name];
        for (int seat = 0; seat < CR_SEATS; seat++) {
            cr_bridge_cards hand = hands[cr_seat_after(declarer, seat)];
            suit.holdings[seat] = (unsigned)(hand >> 16 * name) & 0xFFFF;
            suit.lengths[seat] = cr_bridge_count(suit.holdings[seat]);
            if (bid_role_of(name, strain) == BID_SIDE_SUIT)
                suit.trumps[seat] = cr_bridge_count(hand & cr_bridge_whole_suit(strain));
            next = add_seat(next, suit.holdings[seat], suit.lengths[seat]);
        }
        for (int side = 0; side < 2; side++) next = add_side(next, &suit, side);
        assert(next == features.values[name] + BID_FEATURES);
    }
    return features;
}
