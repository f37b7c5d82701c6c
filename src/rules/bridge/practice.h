/* Dealing bridge hands: any at all, or practice hands that meet conditions. */
#ifndef CARDRULES_RULES_BRIDGE_PRACTICE_H
#define CARDRULES_RULES_BRIDGE_PRACTICE_H

#include "base/random.h"
#include "base/stop.h"
#include "rules/bridge/bridge.h"

/* One pack, shuffled as the manual promises, and dealt in blocks from North. */
cr_bridge_deal cr_bridge_shuffle(cr_random *random);

/* What is counted in a hand: the length of each cr_suit, and then the high-card points. */
enum { CR_POINTS = CR_NO_SUIT, CR_MEASURES, CR_ALL_POINTS = 40 };

typedef struct {
    int least, most;
} cr_range;

typedef enum { CR_ANY_SHAPE, CR_BALANCED, CR_UNBALANCED } cr_balance;

typedef struct {
    cr_range seats[CR_SEATS][CR_MEASURES];
    cr_range sides[2][CR_MEASURES];
    cr_balance balance[CR_SEATS];
    cr_bridge_cards holds[CR_SEATS]; /* no card is in two of them */
} cr_conditions;

/* Conditions that every deal meets. */
cr_conditions cr_conditions_any(void);

/* Whether counting shows that no deal meets them. Some that pass may be impossible too. */
bool cr_conditions_conflict(const cr_conditions *conditions);

/* Deals until one meets conditions that do not conflict, so all that do are equally likely. False
 * if it is stopped, if the entropy fails, or if none of ten million does. Adds to `tries`. */
bool cr_bridge_deal_where(const cr_conditions *conditions, cr_random *random, cr_stop stop,
                          cr_bridge_deal *deal, int64_t *tries);

#endif
