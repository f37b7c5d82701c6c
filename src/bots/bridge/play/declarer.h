/* Declarer's leads, from either hand, by heuristics. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_DECLARER_H
#define CARDRULES_BOTS_BRIDGE_PLAY_DECLARER_H

#include "bots/bridge/play/position.h"

/* For a suit that the hand on lead has. */
play_plan play_plan_declarers_lead(const play_position *at, cr_suit name);

#endif
