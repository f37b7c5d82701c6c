/* The list of plays, and its order. */
#include <stdlib.h>

#include "rules/doudizhu/doudizhu.h"

enum { FIRST_CAPACITY = 64 };

static bool grow(cr_doudizhu_plays *plays)
{
    int capacity = plays->capacity ? 2 * plays->capacity : FIRST_CAPACITY;
    cr_doudizhu_play *all = realloc(plays->all, (size_t)capacity * sizeof *all);
    if (!all) return false;
    plays->all = all;
    plays->capacity = capacity;
    return true;
}

void cr_doudizhu_plays_add(cr_doudizhu_plays *plays, cr_doudizhu_play play)
{
    if (plays->count < plays->capacity || grow(plays))
        plays->all[plays->count++] = play;
    else
        plays->is_incomplete = true;
}

void cr_doudizhu_plays_free(cr_doudizhu_plays *plays)
{
    free(plays->all);
    *plays = (cr_doudizhu_plays){0};
}

int cr_doudizhu_compare(const cr_doudizhu_play *a, const cr_doudizhu_play *b)
{
    int order = cr_doudizhu_power(a->pattern) - cr_doudizhu_power(b->pattern);
    if (!order) order = a->wilds - b->wilds;
    if (!order) order = a->rank - b->rank;
    if (!order) order = cr_doudizhu_count(a->cards) - cr_doudizhu_count(b->cards);
    if (order) return order;
    if (a->cards == b->cards) return (int)a->pattern - (int)b->pattern;
    /* Read from the lowest card, the play with more of the first rank that differs is smaller. */
    int rank = cr_doudizhu_lowest(a->cards ^ b->cards);
    return cr_doudizhu_count_of(b->cards, rank) - cr_doudizhu_count_of(a->cards, rank);
}

static int compare_plays(const void *a, const void *b)
{
    return cr_doudizhu_compare(a, b);
}

void cr_doudizhu_order_moves(cr_doudizhu_play last, cr_doudizhu_plays *moves)
{
    if (moves->count) qsort(moves->all, (size_t)moves->count, sizeof moves->all[0], compare_plays);
    if (last.pattern != CR_PASS) cr_doudizhu_plays_add(moves, (cr_doudizhu_play){0});
}
