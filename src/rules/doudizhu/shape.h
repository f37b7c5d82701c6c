/* The pattern table and the rules on kickers and wilds, which the classifier and the generator both
 * read. A play is a body and perhaps kickers; a card that is not wild is a natural. */
#ifndef CARDRULES_RULES_DOUDIZHU_SHAPE_H
#define CARDRULES_RULES_DOUDIZHU_SHAPE_H

#include "rules/doudizhu/doudizhu.h"

/* A body of ranks in sequence, each `width` cards wide and with its share of kickers. */
typedef struct {
    const char *name;
    int width;
    int shortest;     /* ranks in the body; a pattern with more than one is a chain */
    int kickers;      /* for each rank of the body */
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

static inline bool cr_rules_have(cr_doudizhu_rules rules, cr_doudizhu_pattern pattern)
{
    if (rules.is_classic)
        return pattern == CR_SINGLE || pattern == CR_STRAIGHT || pattern == CR_BOMB;
    if (pattern == CR_SOFT_BOMB || pattern == CR_WILD_BOMB) return rules.wild;
    return !(rules.without >> pattern & 1);
}

/* One card of each of `length` ranks from `rank` up. */
static inline cr_doudizhu_cards cr_sequence(int rank, int length)
{
    return (CR_DOUDIZHU_EACH_RANK >> (4 * (15 - length))) << (4 * (rank - 3));
}

/* The cards that a play's body is, or stands for. */
static inline cr_doudizhu_cards cr_body_of(cr_doudizhu_play play)
{
    return (uint64_t)cr_shapes[play.pattern].width * cr_sequence(play.rank, play.length);
}

static inline cr_doudizhu_play cr_rocket(void)
{
    return (cr_doudizhu_play){
        .cards = CR_DOUDIZHU_JOKERS, .pattern = CR_ROCKET, .rank = CR_BLACK_JOKER, .length = 1};
}

/* One card of each rank at which a body of this shape and length could start, if each of its ranks
 * could have all the wilds. */
static inline cr_doudizhu_cards cr_shape_starts(cr_doudizhu_rules rules, const cr_shape *shape,
                                                int length, cr_doudizhu_cards naturals, int wilds)
{
    cr_doudizhu_cards starts =
        cr_doudizhu_ranks_with(naturals, shape->width > wilds ? shape->width - wilds : 0);
    if (cr_shape_is_chain(shape))
        starts &= cr_sequence(3, (rules.is_classic ? CR_HIGH_TWO : CR_ACE) - 2);
    if (shape->width > 1) starts &= ~CR_DOUDIZHU_JOKERS;
    for (int i = 1; i < length; i++) starts &= starts >> 4;
    return starts;
}

/* Whether these naturals and so many wilds, which together are the right number of cards, can be
 * the kickers of this reading. */
bool cr_kickers_fit(cr_doudizhu_rules rules, cr_doudizhu_play reading, cr_doudizhu_cards naturals,
                    int wilds);

/* Wilds with no other card are just themselves, and their number decides the kind of a bomb. */
static inline bool cr_wilds_fit(cr_doudizhu_rules rules, cr_doudizhu_play play)
{
    if (!play.wilds) return play.pattern != CR_SOFT_BOMB && play.pattern != CR_WILD_BOMB;
    if (cr_doudizhu_naturals(rules, play.cards)) return play.pattern <= CR_SOFT_BOMB;
    return play.rank == rules.wild && (play.pattern <= CR_TRIO || play.pattern == CR_WILD_BOMB);
}

/* Adds the leads of one pattern in which no wild takes the place, in the body, of a card that the
 * hand holds. */
void cr_doudizhu_add_leads_saving_wilds(cr_doudizhu_rules rules, cr_doudizhu_pattern pattern,
                                        cr_doudizhu_cards hand, cr_doudizhu_plays *plays);

#endif
