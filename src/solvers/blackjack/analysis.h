/* The values of many hands against one upcard. docs/blackjack/advice.md states the model.
 *
 * Hands are the draws from a root. A pass lists those that one of them can become, values standing
 * on each, and works back. The croupier's chances depend only on which cards have left the shoe, so
 * all the passes share them. */
#ifndef CARDRULES_SOLVERS_BLACKJACK_ANALYSIS_H
#define CARDRULES_SOLVERS_BLACKJACK_ANALYSIS_H

#include "solvers/blackjack/draws.h"
#include "solvers/blackjack/shoe.h"

typedef struct cr_analysis cr_analysis;

/* NULL without memory. */
cr_analysis *cr_analysis_open(void);
void cr_analysis_close(cr_analysis *work);

/* Starts afresh, in the memory that it has. The root's cards are out of `shoe`, and the rest of a
 * hand's are still in it. `pairs` is how many values may be split. False without memory. */
bool cr_analysis_start(cr_analysis *work, const cr_blackjack_rules *rules,
                       const cr_blackjack_hand *root, const cr_shoe *shoe, int upcard, int pairs);

/* Whether the values assume that the croupier has no blackjack. They do after a peek, and also
 * where only original bets are lost to one, since the player's choices then matter only without it.
 */
static inline bool cr_rules_exclude_blackjack(const cr_blackjack_rules *rules)
{
    return rules->hole_card || rules->original_bets_only;
}

/* Sets the values of standing, hitting and doubling, for a hand that starts with the root's cards
 * and is no blackjack. */
void cr_analysis_value(cr_analysis *work, const cr_blackjack_hand *hand, double values[CR_ACTIONS]);

/* The value of splitting a pair into at most `most_hands`, at the limit that is best. The root is
 * empty, or one card of the pair. */
double cr_analysis_split(cr_analysis *work, int value, int most_hands);

#endif
