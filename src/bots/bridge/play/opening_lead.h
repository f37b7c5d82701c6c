/* The opening lead, by rule: standard leads, in a suit chosen from the hand and the auction. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_OPENING_LEAD_H
#define CARDRULES_BOTS_BRIDGE_PLAY_OPENING_LEAD_H

#include "bots/bridge/play/position.h"

/* The standard card from a holding in one suit. */
cr_bridge_card play_standard_lead(cr_bridge_cards holding, bool is_suit_contract);

/* For a suit that the hand has. Of the position it uses only the contract and the auction, so it
 * can also tell what the opening leader would have led from another hand. */
play_plan play_plan_opening_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit);

#endif
