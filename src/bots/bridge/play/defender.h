/* A defender's leads once dummy is down, by heuristics. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_DEFENDER_H
#define CARDRULES_BOTS_BRIDGE_PLAY_DEFENDER_H

#include "bots/bridge/play/position.h"

/* For a suit that the hand on lead has. */
play_plan play_plan_defenders_lead(const play_position *at, cr_suit name);

#endif
