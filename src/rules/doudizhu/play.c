/* What a selection of cards is, and what it beats. */
#include "rules/doudizhu/shape.h"

const cr_shape cr_shapes[CR_NO_PATTERN] = {
    [CR_PASS] = {"pass", 0, 0, 0, 0},
    [CR_SINGLE] = {"single", 1, 1, 0, 0},
    [CR_PAIR] = {"pair", 2, 1, 0, 0},
    [CR_TRIO] = {"trio", 3, 1, 0, 0},
    [CR_TRIO_SINGLE] = {"trio_single", 3, 1, 1, 1},
    [CR_TRIO_PAIR] = {"trio_pair", 3, 1, 1, 2},
    [CR_STRAIGHT] = {"straight", 1, 5, 0, 0},
    [CR_PAIR_STRAIGHT] = {"pair_straight", 2, 3, 0, 0},
    [CR_PLANE] = {"plane", 3, 2, 0, 0},
    [CR_PLANE_SINGLES] = {"plane_singles", 3, 2, 1, 1},
    [CR_PLANE_PAIRS] = {"plane_pairs", 3, 2, 1, 2},
    [CR_FOUR_SINGLES] = {"four_singles", 4, 1, 2, 1},
    [CR_FOUR_PAIRS] = {"four_pairs", 4, 1, 2, 2},
    [CR_BOMB] = {"bomb", 4, 1, 0, 0},
    [CR_ROCKET] = {"rocket", 0, 0, 0, 0},
};

const char *cr_doudizhu_pattern_name(cr_doudizhu_pattern pattern)
{
    return cr_shapes[pattern].name;
}

int cr_doudizhu_list(cr_doudizhu_cards cards, int *ranks)
{
    int count = 0;
    while (cards) {
        int rank = cr_doudizhu_lowest(cards);
        ranks[count++] = rank;
        cards -= cr_doudizhu_one(rank);
    }
    return count;
}

bool cr_kickers_fit(const cr_shape *shape, int rank, int length, cr_doudizhu_cards kickers)
{
    cr_doudizhu_cards main_ranks = cr_sequence(rank, length);
    cr_doudizhu_cards kicker_ranks = cr_doudizhu_ranks_with(kickers, 1);
    if (kicker_ranks & main_ranks) return false;
    if (shape->kicker_width == 2) return kickers == 2 * kicker_ranks;

    cr_doudizhu_cards neighbours = (main_ranks << 4 | main_ranks >> 4) & cr_sequence(3, CR_ACE - 2);
    return !cr_doudizhu_holds(kickers, CR_DOUDIZHU_JOKERS) && !cr_doudizhu_ranks_with(kickers, 4) &&
           !(cr_doudizhu_ranks_with(kickers, 3) & neighbours);
}

cr_doudizhu_play cr_doudizhu_classify(cr_doudizhu_variant variant, cr_doudizhu_cards cards)
{
    if (!cards) return (cr_doudizhu_play){0};
    if (cards == CR_DOUDIZHU_JOKERS && cr_variant_has(variant, CR_ROCKET))
        return cr_play_of(cards, CR_ROCKET, CR_BLACK_JOKER, 1);

    int count = cr_doudizhu_count(cards);
    for (cr_doudizhu_pattern pattern = CR_SINGLE; pattern <= CR_BOMB; pattern++) {
        const cr_shape *shape = &cr_shapes[pattern];
        int length = cr_shape_is_chain(shape) ? count / cr_shape_cards_per_rank(shape) : 1;
        if (length * cr_shape_cards_per_rank(shape) != count || length < shape->shortest) continue;
        if (!cr_variant_has(variant, pattern) || count > CR_DOUDIZHU_HAND) continue;

        cr_doudizhu_cards starts = cr_shape_starts(variant, shape, length, cards);
        for (; starts; starts &= starts - 1) {
            int rank = cr_doudizhu_lowest(starts);
            cr_doudizhu_cards main_part = (uint64_t)shape->width * cr_sequence(rank, length);
            if (cr_kickers_fit(shape, rank, length, cards - main_part))
                return cr_play_of(cards, pattern, rank, length);
        }
    }
    return (cr_doudizhu_play){.cards = cards, .pattern = CR_NO_PATTERN};
}

/* Ordinary plays, bombs, the rocket. */
static int power(cr_doudizhu_pattern pattern)
{
    return (pattern == CR_BOMB) + 2 * (pattern == CR_ROCKET);
}

bool cr_doudizhu_beats(cr_doudizhu_play play, cr_doudizhu_play last)
{
    if (last.pattern == CR_PASS || power(play.pattern) > power(last.pattern)) return true;
    return play.pattern == last.pattern && play.length == last.length && play.rank > last.rank;
}

cr_doudizhu_verdict cr_doudizhu_check(cr_doudizhu_play play, cr_doudizhu_play last,
                                      cr_doudizhu_cards hand)
{
    if (play.pattern == CR_PASS) return last.pattern == CR_PASS ? CR_MUST_LEAD : CR_ALLOWED;
    if (!cr_doudizhu_holds(hand, play.cards)) return CR_NOT_IN_HAND;
    if (play.pattern == CR_NO_PATTERN) return CR_NOT_A_PATTERN;
    return cr_doudizhu_beats(play, last) ? CR_ALLOWED : CR_DOES_NOT_BEAT;
}

int cr_doudizhu_compare(const cr_doudizhu_play *a, const cr_doudizhu_play *b)
{
    int order = power(a->pattern) - power(b->pattern);
    if (!order) order = a->rank - b->rank;
    if (!order) order = cr_doudizhu_count(a->cards) - cr_doudizhu_count(b->cards);
    if (order || a->cards == b->cards) return order;
    /* Read from the lowest card, the play with more of the first rank that differs is smaller. */
    int rank = cr_doudizhu_lowest(a->cards ^ b->cards);
    return cr_doudizhu_count_of(b->cards, rank) - cr_doudizhu_count_of(a->cards, rank);
}
