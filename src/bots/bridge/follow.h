/* Playing to another's lead, by rules of thumb: second hand low, third hand high, and the like. */
#ifndef CARDRULES_BOTS_BRIDGE_FOLLOW_H
#define CARDRULES_BOTS_BRIDGE_FOLLOW_H

#include "bots/bridge/position.h"

/* The legal card with which to fight for the trick, or 0 to play the one that can best be spared.
 */
cr_bridge_card play_contest_trick(const play_position *at);

#endif
