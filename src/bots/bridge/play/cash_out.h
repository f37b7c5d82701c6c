/* When a defender can beat the contract with winners in its own hand. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_CASH_OUT_H
#define CARDRULES_BOTS_BRIDGE_PLAY_CASH_OUT_H

#include "bots/bridge/play/position.h"

/* The legal cards that take the setting trick, or win this trick and leave enough winners to cash.
 * It takes a hidden hand to follow suit where that is likely. None for declarer, for the opening
 * lead, and where there is no hurry: the contract is down, or top trumps will beat it. */
cr_bridge_cards play_cash_out(const play_position *at);

#endif
