/* The list of plays. */
#include <stdlib.h>

#include "cardrules/doudizhu.h"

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
