/* The rule of POST /doudizhu/hint: the legal plays, which generate.c lists, in a strategy's order.
 */
#include <stdlib.h>

#include "rules/doudizhu/doudizhu.h"

enum { GOES_OUT, KEEPS_BOMBS, IS_A_BOMB, BREAKS_A_BOMB };

enum { QUICK_EFFORT = 4000 }; /* plays: under half a millisecond on the worst hand found */

static uint8_t tier_of(cr_doudizhu_play play, cr_doudizhu_cards hand)
{
    if (play.cards == hand) return GOES_OUT;
    if (cr_doudizhu_power(play.pattern)) return IS_A_BOMB;
    cr_doudizhu_cards bomb_ranks = cr_doudizhu_ranks_with(hand, 4);
    if (cr_doudizhu_holds(hand, CR_DOUDIZHU_JOKERS)) bomb_ranks += CR_DOUDIZHU_JOKERS;
    return cr_doudizhu_ranks_with(play.cards, 1) & bomb_ranks ? BREAKS_A_BOMB : KEEPS_BOMBS;
}

static int compare_hints(const void *left, const void *right)
{
    const cr_doudizhu_play *a = left;
    const cr_doudizhu_play *b = right;
    if (a->tier != b->tier) return a->tier - b->tier;
    if (a->plays_left != b->plays_left) return a->plays_left - b->plays_left;
    return cr_doudizhu_compare(a, b);
}

/* Where only the first hint is wanted, plays outside the best tier need no search, and the others
 * only until they are known to leave more than the best so far. Inlined,
 * its planner would enlarge the stack frame of every other hint too. */
__attribute__((noinline)) static bool score_hints(const cr_doudizhu_hint_request *request,
                                                  bool only_if_quick, cr_doudizhu_plays *hints)
{
    int best_tier = BREAKS_A_BOMB;
    for (int i = 0; i < hints->count; i++) {
        hints->all[i].tier = tier_of(hints->all[i], request->hand);
        if (hints->all[i].tier < best_tier) best_tier = hints->all[i].tier;
    }
    cr_doudizhu_planner planner;
    cr_doudizhu_planner_start(&planner, request->rules, hints);
    int limit = CR_DOUDIZHU_HAND;
    if (only_if_quick) planner.effort = QUICK_EFFORT;
    for (int i = 0; i < hints->count && planner.effort >= 0; i++) {
        if (!request->all && hints->all[i].tier != best_tier) continue;
        int plays_left =
            cr_doudizhu_plays_left(&planner, request->hand - hints->all[i].cards, limit);
        if (!request->all && plays_left < limit) limit = plays_left + 1;
        hints->all[i].plays_left = (uint8_t)plays_left; /* the search may have moved the list */
    }
    return planner.effort >= 0;
}

bool cr_doudizhu_hints(const cr_doudizhu_hint_request *request, bool only_if_quick,
                       cr_doudizhu_plays *hints)
{
    cr_doudizhu_cards hand = request->hand;
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(request->rules, hand);
    /* The smallest lead is always the lowest card alone that is not wild. */
    if (request->last.pattern == CR_PASS && request->strategy == CR_SMALLEST && !request->all &&
        naturals)
        hand = cr_doudizhu_one(cr_doudizhu_lowest(naturals));
    cr_doudizhu_generate(request->rules, hand, request->last, hints);
    if (hints->count == 0) return true;
    if (only_if_quick && hints->count > CR_DOUDIZHU_QUICK_PLAYS) return false;
    if (request->strategy == CR_SMART && !score_hints(request, only_if_quick, hints)) return false;

    if (request->all) {
        qsort(hints->all, (size_t)hints->count, sizeof hints->all[0], compare_hints);
        return true;
    }
    for (int i = 1; i < hints->count; i++)
        if (compare_hints(&hints->all[i], &hints->all[0]) < 0) hints->all[0] = hints->all[i];
    hints->count = 1;
    return true;
}
