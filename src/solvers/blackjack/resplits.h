/* The value of a split in which the player splits again whenever the pair's card comes. */
#ifndef CARDRULES_SOLVERS_BLACKJACK_RESPLITS_H
#define CARDRULES_SOLVERS_BLACKJACK_RESPLITS_H

#include "rules/blackjack/blackjack.h"

enum { CR_MOST_REMOVALS = 2 * (CR_BLACKJACK_HANDS - 2) };

/* One hand of the split, always played alike. The index is how many more of the pair's cards are
 * out of the shoe; where so many cannot come, the numbers are 0. */
typedef struct {
    double value[CR_MOST_REMOVALS + 1];       /* whatever its second card */
    double pair_chance[CR_MOST_REMOVALS + 1]; /* that this is the pair's card */
    double pair_value[CR_MOST_REMOVALS + 1];  /* if it is, and the hand is not split again */
} cr_split_hands;

/* The highest index that cr_resplit_value reads. */
static inline int cr_resplit_removals(int most_hands)
{
    return 2 * (most_hands - 2);
}

double cr_resplit_value(const cr_split_hands *hands, int most_hands);

#endif
