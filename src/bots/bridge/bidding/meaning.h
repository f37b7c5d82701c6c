/* What a call says about a hand. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_MEANING_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_MEANING_H

#include "base/buffer.h"
#include "rules/bridge/bridge.h"

enum { BID_MAX_POINTS = 37, BID_MAX_PURPOSES = 3, BID_MAX_TEXT = 384 };

typedef struct {
    int8_t least, most;
} bid_range;

typedef struct {
    bid_range hcp;
    bid_range suits[4]; /* lengths, by cr_suit */
} bid_ranges;

/* What partner makes of a call together with the seat's earlier ones. */
typedef struct {
    bid_ranges ranges;
    bid_range usual_hcp; /* without the freaks and the rare hands at either end */
    bool is_balanced;
    unsigned omitted_suits; /* a bit for each suit whose length is beside the point */
} bid_summary;

typedef struct {
    bid_ranges shows; /* true of every hand that makes the call, whatever its seat bid before */
    bid_summary summary;
    bool is_game_forcing;
    bool is_forcing;
    bool needs_alert;                   /* the call is artificial */
    cr_text purposes[BID_MAX_PURPOSES]; /* such as "Stayman"; any one of them may be the reason */
    int purpose_count;
} bid_meaning;

/* Appends the meaning in words, such as "15–17 points, balanced": UTF-8, under BID_MAX_TEXT. */
void bid_describe(const bid_meaning *meaning, cr_buffer *text);

static inline bool bid_range_has(bid_range range, int value)
{
    return range.least <= value && value <= range.most;
}

/* The ranges that every hand fits. */
bid_ranges bid_any_hand(void);

/* The narrowest ranges that include both. */
bid_ranges bid_ranges_union(const bid_ranges *one, const bid_ranges *other);

/* Narrows `ranges` to what `other` also allows. False where that leaves one of them empty. */
bool bid_ranges_intersect(bid_ranges *ranges, const bid_ranges *other);

/* Whether 13 cards lie within the ranges. */
bool bid_ranges_fit(const bid_ranges *ranges, cr_bridge_cards hand);

#endif
