/* The pattern table, which the classifier and the generator both read. */
#ifndef CARDRULES_RULES_DOUDIZHU_SHAPE_H
#define CARDRULES_RULES_DOUDIZHU_SHAPE_H

#include "cardrules/doudizhu.h"

/* A main part of ranks in sequence, each `width` cards wide and with its share of kickers. */
typedef struct {
    const char *name;
    int width;
    int shortest;     /* ranks in the main part; a pattern with more than one is a chain */
    int kickers;      /* for each rank of the main part */
    int kicker_width; /* 1 for singles, 2 for pairs */
} cr_shape;

extern const cr_shape cr_shapes[CR_NO_PATTERN];

static inline bool cr_shape_is_chain(const cr_shape *shape)
{
    return shape->shortest > 1;
}

static inline int cr_shape_cards_per_rank(const cr_shape *shape)
{
    return shape->width + shape->kickers * shape->kicker_width;
}

static inline bool cr_variant_has(cr_doudizhu_variant variant, cr_doudizhu_pattern pattern)
{
    return variant == CR_DOUDIZHU_STANDARD || pattern == CR_SINGLE || pattern == CR_STRAIGHT ||
           pattern == CR_BOMB;
}

static inline cr_doudizhu_play cr_play_of(cr_doudizhu_cards cards, cr_doudizhu_pattern pattern,
                                          int rank, int length)
{
    return (cr_doudizhu_play){
        .cards = cards, .pattern = pattern, .rank = (uint8_t)rank, .length = (uint8_t)length};
}

/* One card of each of `length` ranks from `rank` up. */
static inline cr_doudizhu_cards cr_sequence(int rank, int length)
{
    return (CR_DOUDIZHU_EACH_RANK >> (4 * (15 - length))) << (4 * (rank - 3));
}

/* One card of each rank at which a main part of this shape and length can start. */
static inline cr_doudizhu_cards cr_shape_starts(cr_doudizhu_variant variant, const cr_shape *shape,
                                                int length, cr_doudizhu_cards cards)
{
    cr_doudizhu_cards starts = cr_doudizhu_ranks_with(cards, shape->width);
    if (cr_shape_is_chain(shape))
        starts &= cr_sequence(3, (variant == CR_DOUDIZHU_CLASSIC ? CR_HIGH_TWO : CR_ACE) - 2);
    for (int i = 1; i < length; i++) starts &= starts >> 4;
    return starts;
}

/* Whether the right number of cards are legal kickers for this main part. */
bool cr_kickers_fit(const cr_shape *shape, int rank, int length, cr_doudizhu_cards kickers);

/* Adds every lead of one pattern. */
void cr_doudizhu_add_leads(cr_doudizhu_variant variant, cr_doudizhu_pattern pattern,
                           cr_doudizhu_cards hand, cr_doudizhu_plays *plays);

#endif
