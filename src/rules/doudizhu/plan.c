/* The fewest plays that empty a hand, exactly.
 *
 * Plays can be made in any order, so the chains may as well come first. The search tries every
 * chain, and at each point also plays out the rest without one. That second part does not depend
 * on which ranks are held, only on how many are singles, pairs, trios and fours, so all hands with
 * the same counts share an answer. Both parts take their plays from the generator.
 *
 * A wild need never stand for a card that is still in the hand: the two could change places. */
#include "rules/doudizhu/shape.h"

/* Marks the answer for playing without chains. It lies above the bits of any hand. */
#define WITHOUT_CHAINS (UINT64_C(1) << 63)

/* Marks a count that is only a lower bound, since its search was cut at a limit. */
enum { AT_LEAST = 0x80 };

void cr_doudizhu_planner_start(cr_doudizhu_planner *planner, cr_doudizhu_rules rules,
                               cr_doudizhu_plays *moves)
{
    planner->rules = rules;
    planner->moves = moves;
    planner->effort = INT64_MAX;
    memset(planner->plays, 0, sizeof planner->plays);
}

/* The same counts on the lowest ranks, widest first. The wilds keep their rank, and a lone joker is
 * the black one. */
static cr_doudizhu_cards canonical_hand(cr_doudizhu_rules rules, cr_doudizhu_cards hand)
{
    cr_doudizhu_cards jokers = hand & CR_DOUDIZHU_JOKERS;
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, hand) - jokers;
    cr_doudizhu_cards form = 0;
    for (int width = 1; width <= 4; width++)
        form += cr_sequence(3, cr_doudizhu_count(cr_doudizhu_ranks_with(naturals, width)));
    if (rules.wild) {
        cr_doudizhu_cards below = form & (cr_doudizhu_one(rules.wild) - 1);
        form = below + ((form - below) << 4) + (hand - naturals - jokers);
    }
    return form + cr_sequence(CR_BLACK_JOKER, cr_doudizhu_count(jokers));
}

/* A lower bound on the plays that empty a hand without chains. Each rank needs a play, unless it
 * joins another's; and a body has room for one such rank for each card beyond its second, natural
 * or wild. */
static int least_without_chains(cr_doudizhu_rules rules, cr_doudizhu_cards hand)
{
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, hand);
    int room = cr_doudizhu_count(cr_doudizhu_ranks_with(naturals, 3) +
                                 cr_doudizhu_ranks_with(naturals, 4)) +
               cr_doudizhu_wilds_in(rules, hand) + cr_doudizhu_holds(hand, CR_DOUDIZHU_JOKERS);
    return cr_doudizhu_count(cr_doudizhu_ranks_with(naturals, 1)) - room;
}

static int fewest(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains, int limit);

/* Tries each first play of one kind, until `best` is down to `least`. */
static int search_first_plays(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains,
                              int best, int least)
{
    cr_doudizhu_plays *moves = planner->moves;
    int first = moves->count;
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(planner->rules, hand);
    int lowest = cr_doudizhu_lowest(naturals ? naturals : hand);
    for (cr_doudizhu_pattern pattern = CR_ROCKET; pattern != CR_PASS && best > least; pattern--) {
        if (cr_shape_is_chain(&cr_shapes[pattern]) != chains) continue;
        cr_doudizhu_add_leads_saving_wilds(planner->rules, pattern, hand, moves);
        planner->effort -= 1 + moves->count - first;
        for (int i = first; i < moves->count && best > least && planner->effort >= 0; i++) {
            cr_doudizhu_cards cards = moves->all[i].cards;
            /* Some play must take a card of the lowest rank, and it may as well be this one. */
            if (!chains && !cr_doudizhu_count_of(cards, lowest)) continue;
            best = 1 + fewest(planner, hand - cards, chains, best - 1);
        }
        moves->count = first;
    }
    return best;
}

static int search(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains, int limit)
{
    if (!chains)
        return search_first_plays(planner, hand, false, limit,
                                  least_without_chains(planner->rules, hand));
    if (cr_doudizhu_classify(planner->rules, hand).pattern != CR_NO_PATTERN) return 1;
    if (limit == 2) return limit;
    return search_first_plays(planner, hand, true, fewest(planner, hand, false, limit), 2);
}

/* The fewest plays, or `limit` if it takes that many or more. */
static int fewest(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, bool chains, int limit)
{
    if (!hand) return 0;
    if (limit <= 1 || (!chains && least_without_chains(planner->rules, hand) >= limit))
        return limit;
    if (!chains) hand = canonical_hand(planner->rules, hand);
    uint64_t key = chains ? hand : hand | WITHOUT_CHAINS;
    size_t slot = (key * UINT64_C(0x9E3779B97F4A7C15) >> 52) % sizeof planner->plays;
    if (planner->plays[slot] && planner->hands[slot] == key) {
        int known = planner->plays[slot] & ~AT_LEAST;
        if (known >= limit) return limit;
        if (!(planner->plays[slot] & AT_LEAST)) return known;
    }
    int count = search(planner, hand, chains, limit);
    planner->hands[slot] = key;
    planner->plays[slot] = (uint8_t)(count < limit ? count : count | AT_LEAST);
    return count;
}

int cr_doudizhu_plays_left(cr_doudizhu_planner *planner, cr_doudizhu_cards hand, int limit)
{
    return fewest(planner, hand, true, limit);
}
