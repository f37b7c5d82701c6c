/* How declarer plays one suit, seeing both of the side's holdings. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_COMBINATION_H
#define CARDRULES_BOTS_BRIDGE_PLAY_COMBINATION_H

#include "bots/bridge/play/holding.h"

/* Each holds cards of the one suit. */
typedef struct {
    cr_bridge_cards near, far; /* the hand that leads, and the one that is led towards */
    cr_bridge_cards theirs;
} play_combination;

typedef struct {
    int rounds;  /* the longer holding's length */
    int top;     /* the tricks that can be cashed at once, if the suit breaks evenly */
    int tricks;  /* those to be had by force, likewise */
    int give_up; /* how often the lead must be lost to get them */
} play_prospects;

play_prospects play_prospects_of(play_combination suit);

/* The card to finesse, in either holding, where the far one has a tenace over it and the missing
 * honour is not likely to drop. Otherwise 0. */
cr_bridge_card play_finesse_of(play_combination suit);

#endif
