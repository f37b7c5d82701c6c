/* The move generator. It builds each play from its main part and a multiset of kickers, so no
 * play comes twice. Hints, the referee and the solver all use it. */
#include <stdlib.h>

#include "rules/doudizhu/shape.h"

/* Adds `main_part` with each way to extend `chosen` by `wanted` kickers from `spare`. */
static void add_with_kickers(cr_doudizhu_plays *plays, cr_doudizhu_play main_part,
                             cr_doudizhu_cards chosen, cr_doudizhu_cards spare, int wanted)
{
    const cr_shape *shape = &cr_shapes[main_part.pattern];
    if (wanted == 0) {
        main_part.cards += chosen;
        if (!chosen || cr_kickers_fit(shape, main_part.rank, main_part.length, chosen))
            cr_doudizhu_plays_add(plays, main_part);
        return;
    }
    cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(spare, shape->kicker_width);
    for (; ranks; ranks &= ranks - 1) {
        cr_doudizhu_cards one = cr_doudizhu_one(cr_doudizhu_lowest(ranks));
        cr_doudizhu_cards kicker = (uint64_t)shape->kicker_width * one;
        cr_doudizhu_cards from_here_up = spare & ~(one - 1);
        add_with_kickers(plays, main_part, chosen + kicker, from_here_up - kicker, wanted - 1);
    }
}

/* Adds the plays of one pattern and length whose main part starts at one of `starts`. */
static void add_from(cr_doudizhu_plays *plays, cr_doudizhu_pattern pattern, int length,
                     cr_doudizhu_cards hand, cr_doudizhu_cards starts)
{
    const cr_shape *shape = &cr_shapes[pattern];
    for (; starts; starts &= starts - 1) {
        int rank = cr_doudizhu_lowest(starts);
        cr_doudizhu_cards ranks = cr_sequence(rank, length);
        cr_doudizhu_play main_part =
            cr_play_of((uint64_t)shape->width * ranks, pattern, rank, length);
        if (shape->kickers)
            add_with_kickers(plays, main_part, 0, hand & ~(15 * ranks), length * shape->kickers);
        else
            cr_doudizhu_plays_add(plays, main_part);
    }
}

void cr_doudizhu_add_leads(cr_doudizhu_variant variant, cr_doudizhu_pattern pattern,
                           cr_doudizhu_cards hand, cr_doudizhu_plays *plays)
{
    if (!cr_variant_has(variant, pattern)) return;
    if (pattern == CR_ROCKET) {
        if (cr_doudizhu_holds(hand, CR_DOUDIZHU_JOKERS))
            cr_doudizhu_plays_add(plays,
                                  cr_play_of(CR_DOUDIZHU_JOKERS, CR_ROCKET, CR_BLACK_JOKER, 1));
        return;
    }
    const cr_shape *shape = &cr_shapes[pattern];
    cr_doudizhu_cards starts = cr_shape_starts(variant, shape, shape->shortest, hand);
    for (int length = shape->shortest; starts; length++) {
        add_from(plays, pattern, length, hand, starts);
        starts &= cr_shape_is_chain(shape) ? starts >> 4 : 0;
    }
}

void cr_doudizhu_generate(cr_doudizhu_variant variant, cr_doudizhu_cards hand,
                          cr_doudizhu_play last, cr_doudizhu_plays *plays)
{
    if (last.pattern == CR_ROCKET) return;
    if (last.pattern != CR_PASS) {
        cr_doudizhu_cards starts =
            cr_shape_starts(variant, &cr_shapes[last.pattern], last.length, hand);
        add_from(plays, last.pattern, last.length, hand, starts & ~cr_sequence(3, last.rank - 2));
    }
    cr_doudizhu_pattern first = last.pattern == CR_BOMB ? CR_ROCKET : CR_BOMB;
    if (last.pattern == CR_PASS) first = CR_SINGLE;
    for (cr_doudizhu_pattern pattern = first; pattern <= CR_ROCKET; pattern++)
        cr_doudizhu_add_leads(variant, pattern, hand, plays);
}

static int compare_plays(const void *a, const void *b)
{
    return cr_doudizhu_compare(a, b);
}

void cr_doudizhu_legal_moves(cr_doudizhu_cards hand, cr_doudizhu_play last,
                             cr_doudizhu_plays *moves)
{
    cr_doudizhu_generate(CR_DOUDIZHU_STANDARD, hand, last, moves);
    if (moves->count) qsort(moves->all, (size_t)moves->count, sizeof moves->all[0], compare_plays);
    if (last.pattern != CR_PASS) cr_doudizhu_plays_add(moves, (cr_doudizhu_play){0});
}
