/* Judges each legal card by solving sampled deals double dummy. */
#ifndef CARDRULES_BOTS_BRIDGE_SEARCH_H
#define CARDRULES_BOTS_BRIDGE_SEARCH_H

#include "bots/bridge/position.h"
#include "bots/level.h"
#include "cardrules/double_dummy.h"

typedef struct {
    bot_level level;
    uint64_t seed;
    cr_dd_solver solver; /* for the levels above `easy` */
    cr_stop stop;
} play_options;

/* Sets `best` to the cards that did best on the deals that were solved, whatever the status. With
 * none solved, that is every legal card. */
cr_dd_status play_search(const play_position *at, const play_options *options,
                         cr_bridge_cards *best);

#endif
