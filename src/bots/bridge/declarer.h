/* Declarer's leads, from either hand, by rules of thumb. */
#ifndef CARDRULES_BOTS_BRIDGE_DECLARER_H
#define CARDRULES_BOTS_BRIDGE_DECLARER_H

#include "bots/bridge/position.h"

/* For a suit that the hand on lead has. */
play_plan play_plan_declarers_lead(const play_position *at, cr_suit name);

#endif
