/* The fewest plays that empty a hand, exactly.
 *
 * Plays can be made in any order, so the chains may as well come first. The search tries every
 * chain, and at each point also plays out the rest without one. That second part does not depend
 * on which ranks are held, only on how many are singles, pairs, trios and fours, so all hands of
 * one such form share an answer. Both parts take their plays from the generator. */
#include "rules/doudizhu/shape.h"

/* Marks the answer for playing without chains. It lies above the bits of any hand. */
#define WITHOUT_CHAINS (UINT64_C(1) << 63)

void cr_doudizhu_planner_start(cr_doudizhu_planner *planner, cr_doudizhu_variant variant,
                               cr_doudizhu_plays *moves)
{
    planner->variant = variant;
    planner->moves = moves;
    planner->effort = INT64_MAX;
    memset(planner->plays, 0, sizeof planner->plays);
}

/* The same counts on the lowest ranks, widest first. A lone joker is a single like any other. */
static cr_doudizhu_cards form_of(cr_doudizhu_cards hand)
{
    cr_doudizhu_cards rocket = cr_doudizhu_holds(hand, CR_DOUDIZHU_JOKERS) ? CR_DOUDIZHU_JOKERS : 0;
    cr_doudizhu_cards form = rocket;
    for (int width = 1; width <= 4; width++)
        form += cr_sequence(3, cr_doudizhu_count(cr_doudizhu_ranks_with(hand - rocket, width)));
    return form;
}

static int fewest(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains);

static int search(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains)
{
    int best = chains ? fewest(planner, hand, false) : CR_DOUDIZHU_HAND;
    cr_doudizhu_plays *moves = planner->moves;
    int first = moves->count;
    for (cr_doudizhu_pattern pattern = CR_SINGLE; pattern <= CR_ROCKET; pattern++)
        if (cr_shape_is_chain(&cr_shapes[pattern]) == chains)
            cr_doudizhu_add_leads(planner->variant, pattern, hand, moves);
    planner->effort -= 1 + moves->count - first;

    for (int i = first; i < moves->count && planner->effort >= 0; i++) {
        cr_doudizhu_cards cards = moves->all[i].cards;
        /* Some play must take a card of the lowest rank, and it may as well be this one. */
        if (!chains && !cr_doudizhu_count_of(cards, cr_doudizhu_lowest(hand))) continue;
        /* Two plays can only be bettered by one that takes the whole hand. */
        if (best <= 2 && cards != hand) continue;
        int count = 1 + fewest(planner, hand - cards, chains);
        if (count < best) best = count;
    }
    moves->count = first;
    return best;
}

static int fewest(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains)
{
    if (!hand) return 0;
    if (!chains) hand = form_of(hand);
    uint64_t key = chains ? hand : hand | WITHOUT_CHAINS;
    size_t slot = (key * UINT64_C(0x9E3779B97F4A7C15) >> 52) % sizeof planner->plays;
    if (planner->plays[slot] && planner->hands[slot] == key) return planner->plays[slot];

    int count = search(planner, hand, chains);
    planner->hands[slot] = key;
    planner->plays[slot] = (uint8_t)count;
    return count;
}

int cr_doudizhu_plays_left(cr_doudizhu_planner *planner, cr_doudizhu_cards hand)
{
    return fewest(planner, hand, true);
}
