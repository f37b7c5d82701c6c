/* The bridge card player. docs/bridge/bot.md has the method. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_PLAYER_H
#define CARDRULES_BOTS_BRIDGE_PLAY_PLAYER_H

#include "bots/bridge/play/search.h"
#include "bots/bridge/view.h"

/* Each of these takes a view in the play. */

/* False for `easy`, for the opening lead, and where there is no real choice. */
bool play_needs_solver(const bridge_view *view, bot_level level);

/* Sets `card` to a legal card whatever the status: the best that was found before the solver
 * stopped or ran out of memory. */
dd_status play_choose(const bridge_view *view, const play_options *options, cr_bridge_card *card);

#endif
