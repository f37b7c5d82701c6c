/* Playing to another's lead, by heuristics: second hand low, third hand high, and the like. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_FOLLOW_H
#define CARDRULES_BOTS_BRIDGE_PLAY_FOLLOW_H

#include "bots/bridge/play/position.h"

/* The legal card with which to fight for the trick, or 0 to play the one that can best be spared.
 */
cr_bridge_card play_try_to_win_trick(const play_position *at);

#endif
