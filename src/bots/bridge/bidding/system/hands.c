#include "bots/bridge/bidding/system/hands.h"

#include <stdlib.h>

#include "bots/bridge/bidding/system/valuation.h"

/* The percentages of hands behind bid_estimate's lengths. */
enum {
    PROMISED_SHARE = 85,
    POSSIBLE_SHARE = 20,
};

/* The percentage of hands at either end of the points that count as unusual. */
enum { UNUSUAL_SHARE = 4 };

/* Hands in 10,000 with so many points, and at least 1. */
static const int16_t frequencies[BID_TOP_POINTS_BIT + 1] = {
    36,  79,  136, 246, 385, 519, 655, 803, 889, 936, 941, 894, 803, 691, 569, 442,
    331, 236, 161, 104, 64,  38,  21,  11,  6,   3,   1,   1,   1,   1,   1,   1};

void bid_hands_fill(bid_hands *hands)
{
    int count = 0;
    for (uint8_t clubs = 0; clubs <= CR_BRIDGE_HAND; clubs++)
        for (uint8_t diamonds = 0; clubs + diamonds <= CR_BRIDGE_HAND; diamonds++)
            for (int left = CR_BRIDGE_HAND - clubs - diamonds, hearts = 0; hearts <= left; hearts++)
                hands->shapes[count++] = (bid_shape){
                    {clubs, diamonds, (uint8_t)hearts, (uint8_t)(left - hearts)}, UINT32_MAX};
    hands->count = count;
}

static int compare_shapes(const void *first, const void *second)
{
    const bid_shape *a = first, *b = second;
    return memcmp(a->lengths, b->lengths, sizeof a->lengths);
}

bool bid_hands_include(const bid_hands *hands, cr_bridge_cards cards)
{
    bid_shape held = {0};
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        held.lengths[suit] = (uint8_t)cr_bridge_count(cards & cr_bridge_whole_suit(suit));
    const bid_shape *found =
        bsearch(&held, hands->shapes, (size_t)hands->count, sizeof held, compare_shapes);
    int points = cr_bridge_high_card_points(cards);
    return found && (found->points & bid_points_between(points, points));
}

void bid_hands_intersect(bid_hands *hands, const bid_hands *other)
{
    int kept = 0;
    for (int i = 0, j = 0; i < hands->count && j < other->count;) {
        int order = compare_shapes(&hands->shapes[i], &other->shapes[j]);
        bid_shape shape = hands->shapes[i];
        shape.points &= other->shapes[j].points;
        if (order == 0 && shape.points) hands->shapes[kept++] = shape;
        i += order <= 0;
        j += order >= 0;
    }
    hands->count = kept;
}

void bid_hands_unite(bid_hands *hands, const bid_hands *other)
{
    bid_hands own = *hands;
    hands->count = 0;
    for (int i = 0, j = 0; i < own.count || j < other->count;) {
        int order = i == own.count      ? 1
                    : j == other->count ? -1
                                        : compare_shapes(&own.shapes[i], &other->shapes[j]);
        bid_shape shape = order <= 0 ? own.shapes[i] : other->shapes[j];
        if (order == 0) shape.points |= other->shapes[j].points;
        hands->shapes[hands->count++] = shape;
        i += order <= 0;
        j += order >= 0;
    }
}

bid_ranges bid_hands_ranges(const bid_hands *hands)
{
    assert(hands->count > 0);
    bid_points points = 0;
    unsigned lengths[4] = {0};
    for (int i = 0; i < hands->count; i++) {
        points |= hands->shapes[i].points;
#pragma GCC unroll 4
        for (int suit = 0; suit < 4; suit++) lengths[suit] |= 1U << hands->shapes[i].lengths[suit];
    }
    bid_ranges ranges = {
        .hcp = {(int8_t)__builtin_ctz(points), (int8_t)(31 - __builtin_clz(points))}};
    if (ranges.hcp.most == BID_TOP_POINTS_BIT) ranges.hcp.most = BID_MAX_POINTS;
    for (int suit = 0; suit < 4; suit++)
        ranges.suits[suit] = (bid_range){(int8_t)__builtin_ctz(lengths[suit]),
                                         (int8_t)(31 - __builtin_clz(lengths[suit]))};
    return ranges;
}

bool bid_hands_are_balanced(const bid_hands *hands)
{
    for (int i = 0; i < hands->count; i++)
        if (!bid_is_balanced(hands->shapes[i].lengths)) return false;
    return true;
}

/* Sums over hands of 1, of their points, and of the squares of their points. */
typedef struct {
    int64_t hands, points, squares;
} moments;

/* Fills in, for each number of points, the moments of the hands that have fewer. */
static void accumulate(moments below[BID_TOP_POINTS_BIT + 2])
{
    below[0] = (moments){0};
    for (int64_t hcp = 0; hcp <= BID_TOP_POINTS_BIT; hcp++)
        below[hcp + 1] = (moments){below[hcp].hands + frequencies[hcp],
                                   below[hcp].points + frequencies[hcp] * hcp,
                                   below[hcp].squares + frequencies[hcp] * hcp * hcp};
}

/* A range of points at a time, since most sets are one range. */
static moments moments_of(uint64_t points, const moments *below)
{
    moments sums = {0};
    while (points) {
        int first = __builtin_ctzll(points);
        int end = first + __builtin_ctzll(~(points >> first));
        sums.hands += below[end].hands - below[first].hands;
        sums.points += below[end].points - below[first].points;
        sums.squares += below[end].squares - below[first].squares;
        points &= UINT64_MAX << end;
    }
    return sums;
}

/* In proportion to the hands of that shape, and at least 1. */
static int64_t shape_frequency(const uint8_t lengths[4])
{
    static const int16_t holdings[CR_BRIDGE_HAND + 1] = {1,    13,   78,  286, 715, 1287, 1716,
                                                         1716, 1287, 715, 286, 78,  13,   1};
    int64_t hands = (int64_t)holdings[lengths[0]] * holdings[lengths[1]] * holdings[lengths[2]] *
                    holdings[lengths[3]];
    return (hands >> 20) + 1;
}

int64_t bid_hands_frequency(const bid_hands *hands)
{
    moments below[BID_TOP_POINTS_BIT + 2];
    accumulate(below);
    int64_t total = 0;
    for (int i = 0; i < hands->count; i++)
        total += shape_frequency(hands->shapes[i].lengths) *
                 moments_of(hands->shapes[i].points, below).hands;
    return total;
}

/* The greatest number, `most` at most, that `share` per cent of the hands reach. */
static int reached(const int64_t *by_number, int most, int64_t total, int share)
{
    for (int64_t hands = by_number[most]; 100 * hands < share * total;) hands += by_number[--most];
    return most;
}

bid_range bid_hands_usual_points(const bid_hands *hands)
{
    int64_t by_points[BID_TOP_POINTS_BIT + 1] = {0};
    int64_t total = 0;
    for (int i = 0; i < hands->count; i++) {
        int64_t frequency = shape_frequency(hands->shapes[i].lengths);
        for (bid_points points = hands->shapes[i].points; points; points &= points - 1)
            by_points[__builtin_ctz(points)] += frequency;
    }
    for (int hcp = 0; hcp <= BID_TOP_POINTS_BIT; hcp++) {
        by_points[hcp] *= frequencies[hcp];
        total += by_points[hcp];
    }
    return (bid_range){(int8_t)reached(by_points, BID_TOP_POINTS_BIT, total, 100 - UNUSUAL_SHARE),
                       (int8_t)reached(by_points, BID_TOP_POINTS_BIT, total, UNUSUAL_SHARE)};
}

static int mean(int64_t sum, int64_t total)
{
    return (int)((2 * sum + (sum < 0 ? -total : total)) / (2 * total));
}

bid_estimate bid_hands_estimate(const bid_hands *hands)
{
    moments below[BID_TOP_POINTS_BIT + 2];
    accumulate(below);
    moments all = {0};
    int64_t by_length[4][CR_BRIDGE_HAND + 1] = {0};
    moments each = {0};
    for (int i = 0; i < hands->count; i++) {
        const bid_shape *shape = &hands->shapes[i];
        /* Neighbouring shapes often have the same points. */
        if (i == 0 || shape->points != shape[-1].points) each = moments_of(shape->points, below);
        int64_t frequency = shape_frequency(shape->lengths);
        int64_t weight = frequency * each.hands;
        all = (moments){all.hands + weight, all.points + frequency * each.points,
                        all.squares + frequency * each.squares};
#pragma GCC unroll 4
        for (int suit = 0; suit < 4; suit++) by_length[suit][shape->lengths[suit]] += weight;
    }
    assert(all.hands > 0);
    enum { FINE = 256 }; /* the variance is a small difference, so it needs a finer mean */
    int64_t fine_mean = mean(FINE * all.points, all.hands);
    int64_t fine_variance = mean(all.squares * FINE * FINE, all.hands) - fine_mean * fine_mean;
    bid_estimate estimate = {
        .hcp = mean(BID_UNIT * all.points, all.hands),
        .variance = mean(fine_variance * BID_UNIT * BID_UNIT, (int64_t)FINE * FINE),
    };
    while (estimate.deviation * estimate.deviation < estimate.variance) estimate.deviation++;
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++) {
        int64_t strength = 0;
        for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
            for (int length = 0; length <= CR_BRIDGE_HAND; length++)
                strength += by_length[suit][length] * bid_suit_strength(suit, length, strain);
        int credit = mean(strength, all.hands);
        estimate.credit[strain] = credit < BID_MAX_SHAPE_STRENGTH ? credit : BID_MAX_SHAPE_STRENGTH;
    }
    for (int suit = 0; suit < 4; suit++) {
        int64_t cards = 0;
        for (int length = 0; length <= CR_BRIDGE_HAND; length++)
            cards += length * by_length[suit][length];
        estimate.length[suit] = mean(BID_UNIT * cards, all.hands);
        estimate.promised[suit] =
            reached(by_length[suit], CR_BRIDGE_HAND, all.hands, PROMISED_SHARE);
        estimate.possible[suit] =
            reached(by_length[suit], CR_BRIDGE_HAND, all.hands, POSSIBLE_SHARE);
    }
    return estimate;
}
