/* A defender's leads once dummy is down, by rules of thumb. */
#ifndef CARDRULES_BOTS_BRIDGE_DEFENDER_H
#define CARDRULES_BOTS_BRIDGE_DEFENDER_H

#include "bots/bridge/position.h"

/* For a suit that the hand on lead has. */
play_plan play_plan_defenders_lead(const play_position *at, cr_suit name);

#endif
