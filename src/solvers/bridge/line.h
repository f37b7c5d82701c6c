#ifndef CARDRULES_SOLVERS_BRIDGE_LINE_H
#define CARDRULES_SOLVERS_BRIDGE_LINE_H

#include "rules/bridge/bridge.h"

/* A line of play: four hands of equal length, and the legal cards played from them since. */
typedef struct {
    cr_bridge_cards hands[CR_SEATS];
    cr_suit strain;
    cr_seat leader;
    cr_bridge_card play[CR_BRIDGE_DECK];
    int play_count;
} dd_line;

#endif
