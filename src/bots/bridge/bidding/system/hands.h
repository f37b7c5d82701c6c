/* A set of hands, told apart only by shape and high-card points: all that a seat may hold. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HANDS_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HANDS_H

#include "bots/bridge/bidding/meaning.h"

enum { BID_SHAPES = 560, BID_TOP_POINTS_BIT = 31 };

/* Bit n stands for n high-card points, and bit BID_TOP_POINTS_BIT also for more. */
typedef uint32_t bid_points;

typedef struct {
    uint8_t lengths[4];
    bid_points points; /* never none */
} bid_shape;

typedef struct {
    bid_shape shapes[BID_SHAPES]; /* in the order of their lengths */
    int count;
} bid_hands;

/* What to expect of a set, each hand weighed by how often it is dealt. */
typedef struct {
    int hcp;         /* the mean, in BID_UNITs */
    int variance;    /* of that, in BID_UNITs squared */
    int deviation;   /* its square root */
    int credit[5];   /* by strain, the mean BID_STRENGTH of the shape */
    int length[4];   /* the mean, in BID_UNITs */
    int promised[4]; /* the length that nearly all of the hands reach */
    int possible[4]; /* the length that a fair share of them reach */
} bid_estimate;

static inline bid_points bid_points_between(int least, int most)
{
    if (most < 0 || least > most) return 0;
    least = least < 0 ? 0 : least > BID_TOP_POINTS_BIT ? BID_TOP_POINTS_BIT : least;
    return UINT32_MAX << least &
           UINT32_MAX >> (most > BID_TOP_POINTS_BIT ? 0 : BID_TOP_POINTS_BIT - most);
}

void bid_hands_fill(bid_hands *hands);

/* Whether the set has the shape and the points of these 13 cards. */
bool bid_hands_include(const bid_hands *hands, cr_bridge_cards cards);

/* The hands that are in both sets, and those that are in either. */
void bid_hands_intersect(bid_hands *hands, const bid_hands *other);
void bid_hands_unite(bid_hands *hands, const bid_hands *other);

/* In proportion to how often one of the hands is dealt. */
int64_t bid_hands_frequency(const bid_hands *hands);

/* These take a set that is not empty. */
bid_ranges bid_hands_ranges(const bid_hands *hands);
bool bid_hands_are_balanced(const bid_hands *hands);
bid_range bid_hands_usual_points(const bid_hands *hands);
bid_estimate bid_hands_estimate(const bid_hands *hands);

#endif
