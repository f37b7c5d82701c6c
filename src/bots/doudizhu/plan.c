#include "bots/doudizhu/plan.h"

#include "rules/doudizhu/shape.h"

/* A play costs less the higher it is, and a play that wins the lead back costs less than nothing.
 */
enum { BOMB_COST = -7, ROCKET_COST = -9, WILD_COST = -7, CHAIN_COST = 14 };

static int cost_of(int rank, int count)
{
    static const int of_a_three[] = {0, 14, 13, 10};
    if (count == 4) return BOMB_COST;
    int for_control = rank < CR_HIGH_TWO ? 0 : count + rank - CR_HIGH_TWO + 1;
    return of_a_three[count] - (rank - 3) - for_control;
}

/* Gives the trios their kickers, and adds up the plays. */
static void complete(ddz_plan *plan, cr_doudizhu_rules rules)
{
    int room = cr_doudizhu_count(ddz_ranks_of(plan->rest, 3));
    int cost = WILD_COST * plan->spare_wilds;
    for (int i = 0; i < plan->chain_count; i++) {
        ddz_chain chain = plan->chains[i];
        cost += CHAIN_COST - (chain.rank + chain.length) / 2 - 2 * (chain.pattern != CR_STRAIGHT);
        if (chain.pattern == CR_PLANE) room += chain.length;
    }
    int plays = plan->chain_count;
    cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(plan->rest, 1);
    if (cr_doudizhu_holds(ranks, CR_DOUDIZHU_JOKERS)) {
        ranks -= CR_DOUDIZHU_JOKERS;
        cost += ROCKET_COST;
        plays++;
    }
    for (; ranks; ranks &= ranks - 1) {
        int rank = cr_doudizhu_lowest(ranks);
        int count = cr_doudizhu_count_of(plan->rest, rank);
        if (room && count <= 2 &&
            cr_rules_have(rules, count == 1 ? CR_TRIO_SINGLE : CR_TRIO_PAIR)) {
            room--;
            plan->kickers += cr_doudizhu_one(rank);
            if (cost_of(rank, count) < 0) cost += cost_of(rank, count); /* it need not be used so */
        } else {
            cost += cost_of(rank, count);
            plays++;
        }
    }
    plan->cost = (int16_t)cost;
    plan->plays = (uint8_t)(plays ? plays : plan->spare_wilds > 0);
}

/* Tries the plan as it is, and with each further chain that does not come before `first`. A wild is
 * worth too much for a chain to take more than one. */
static void extend(const ddz_plan *partial, ddz_chain first, cr_doudizhu_rules rules,
                   ddz_plan *best)
{
    ddz_plan plan = *partial;
    complete(&plan, rules);
    if (plan.cost < best->cost) *best = plan;

    int wilds = partial->spare_wilds > 0;
    for (ddz_chain chain = first; chain.pattern <= CR_PLANE; chain.pattern++) {
        const cr_shape *shape = &cr_shapes[chain.pattern];
        cr_doudizhu_cards starts =
            cr_shape_starts(rules, shape, shape->shortest, partial->rest, wilds);
        if (chain.pattern == first.pattern) starts &= ~cr_sequence(3, first.rank - 3);
        for (; starts; starts &= starts - 1) {
            chain.rank = (uint8_t)cr_doudizhu_lowest(starts);
            for (int length = shape->shortest; chain.rank + length <= CR_HIGH_TWO; length++) {
                cr_doudizhu_cards body = (uint64_t)shape->width * cr_sequence(chain.rank, length);
                cr_doudizhu_cards gaps = cr_doudizhu_lacking(partial->rest, body);
                if (cr_doudizhu_count(gaps) > wilds) break;
                chain.length = (uint8_t)length;
                plan = *partial;
                plan.rest -= body - gaps;
                plan.spare_wilds = (uint8_t)(plan.spare_wilds - (gaps != 0));
                plan.chains[plan.chain_count++] = chain;
                extend(&plan, chain, rules, best);
            }
        }
    }
}

ddz_plan ddz_plan_of(cr_doudizhu_rules rules, cr_doudizhu_cards hand)
{
    ddz_plan plain = {
        .hand = hand,
        .rest = cr_doudizhu_naturals(rules, hand),
        .spare_wilds = (uint8_t)cr_doudizhu_wilds_in(rules, hand),
    };
    ddz_plan best = {.cost = INT16_MAX};
    extend(&plain, (ddz_chain){.pattern = CR_STRAIGHT, .rank = 3}, rules, &best);
    return best;
}

ddz_plan ddz_cached_plan(ddz_plan_cache *plans, cr_doudizhu_rules rules, cr_doudizhu_cards hand)
{
    ddz_plan *known = &plans->known[hand * UINT64_C(0x9E3779B97F4A7C15) >> (64 - DDZ_PLAN_BITS)];
    if (known->hand != hand) *known = ddz_plan_of(rules, hand);
    return *known;
}
