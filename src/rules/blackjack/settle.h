#ifndef CARDRULES_RULES_BLACKJACK_SETTLE_H
#define CARDRULES_RULES_BLACKJACK_SETTLE_H

#include "rules/blackjack/blackjack.h"

/* Sets the outcome and the net of each of a player's hands, and the player's net. */
void cr_blackjack_settle(const cr_blackjack_rules *rules, cr_blackjack_player *player,
                         cr_hand_value croupier);

#endif
