/* The method is Eric Farmer's. Since every hand is played alike, the order in which cards come does
 * not change a mean, and a hand's value depends only on how many of the other hands' second cards
 * were the pair's, and how many were not. So it sums over the orders in which those two kinds come.
 */
#include "solvers/blackjack/resplits.h"

/* The chance that given second cards are `pairs` of the pair's and `others` that are not, times the
 * value of one more hand. With `is_paired` that hand counts only where it gets the pair's card too.
 * "Another card" is "any card" less "the pair's card". */
static double weighted(const cr_split_hands *hands, int pairs, int others, bool is_paired)
{
    if (others)
        return weighted(hands, pairs, others - 1, is_paired) -
               weighted(hands, pairs + 1, others - 1, is_paired);
    double chance = 1;
    for (int removed = 0; removed < pairs; removed++) chance *= hands->pair_chance[removed];
    return chance *
           (is_paired ? hands->pair_chance[pairs] * hands->pair_value[pairs] : hands->value[pairs]);
}

/* There are `count` hands so far, of which `others` have got a second card that is not the pair's.
 */
static double sum_from(const cr_split_hands *hands, int most_hands, int count, int others)
{
    if (others < count && count < most_hands)
        return sum_from(hands, most_hands, count + 1, others) +
               sum_from(hands, most_hands, count, others + 1);
    int pairs = count - 2;
    double sum = others < count ? (count - others) * weighted(hands, pairs, others, false) : 0;
    if (others)
        sum += others * (weighted(hands, pairs, others - 1, false) -
                         weighted(hands, pairs, others - 1, true));
    return sum;
}

double cr_resplit_value(const cr_split_hands *hands, int most_hands)
{
    return sum_from(hands, most_hands, 2, 0);
}
