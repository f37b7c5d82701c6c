/* Which card a hand can best do without. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_DISCARD_H
#define CARDRULES_BOTS_BRIDGE_PLAY_DISCARD_H

#include "bots/bridge/play/position.h"

/* The lowest of the choices in a suit that has one, and how well the hand can spare it. */
play_plan play_plan_discard(const play_position *at, cr_bridge_cards choices, cr_suit suit);

#endif
