/* A plan is a hand split into plays, as a player would sort it. Unlike the hint's planner this is
 * a heuristic, but it weighs ranks, names the plays, and is quick enough for every move of a
 * rollout. */
#ifndef CARDRULES_BOTS_DOUDIZHU_PLAN_H
#define CARDRULES_BOTS_DOUDIZHU_PLAN_H

#include "rules/doudizhu/doudizhu.h"

enum { DDZ_MOST_CHAINS = CR_DOUDIZHU_HAND / 5, DDZ_PLAN_BITS = 8 };

/* A straight, a pair straight or a plane. */
typedef struct {
    cr_doudizhu_pattern pattern;
    uint8_t rank, length;
} ddz_chain;

typedef struct {
    cr_doudizhu_cards hand;
    cr_doudizhu_cards
        rest; /* the cards that are neither wild nor in a chain: each rank is one play */
    cr_doudizhu_cards kickers; /* one card of each rank of those that goes with a trio */
    ddz_chain chains[DDZ_MOST_CHAINS];
    uint8_t chain_count;
    uint8_t spare_wilds;
    uint8_t plays;
    int16_t cost; /* how hard the hand is to get rid of; a low single is about 14 */
} ddz_plan;

ddz_plan ddz_plan_of(cr_doudizhu_rules rules, cr_doudizhu_cards hand);

/* A cache of recent plans. It starts as {0}, and serves one set of rules. */
typedef struct {
    ddz_plan known[1 << DDZ_PLAN_BITS];
} ddz_plan_cache;

ddz_plan ddz_cached_plan(ddz_plan_cache *plans, cr_doudizhu_rules rules, cr_doudizhu_cards hand);

/* One card of each rank that is held exactly `count` times. */
static inline cr_doudizhu_cards ddz_ranks_of(cr_doudizhu_cards cards, int count)
{
    return cr_doudizhu_ranks_with(cards, count) - cr_doudizhu_ranks_with(cards, count + 1);
}

#endif
