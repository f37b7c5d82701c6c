/* Evaluates each legal card by solving sampled deals double dummy. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_SEARCH_H
#define CARDRULES_BOTS_BRIDGE_PLAY_SEARCH_H

#include "bots/bridge/play/position.h"
#include "bots/level.h"
#include "solvers/bridge/solver.h"

typedef struct {
    bot_level level;
    uint64_t seed;
    cr_stop stop;
    cr_helpers helpers;
} play_options;

/* Sets `best` to the cards that did best on the deals that were solved, whatever the status. With
 * none solved, all tie. `winners` are the cards that cash out, if any. Those that beat the contract
 * about as often as any card does come before all others, so that it is not risked for an
 * undertrick. */
dd_status play_search(const play_position *at, const play_options *options, cr_bridge_cards winners,
                      cr_bridge_cards *best);

#endif
