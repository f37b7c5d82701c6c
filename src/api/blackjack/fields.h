/* What the blackjack routes read and write alike. */
#ifndef CARDRULES_API_BLACKJACK_FIELDS_H
#define CARDRULES_API_BLACKJACK_FIELDS_H

#include "api/cards.h"
#include "api/write.h"
#include "cardrules/blackjack.h"

typedef struct {
    api_value field;
    api_card cards[CR_BLACKJACK_DECK]; /* as the request spelled them */
    uint8_t values[CR_BLACKJACK_DECK];
    int size;
} blackjack_deck;

/* By cr_action. */
extern const char *const blackjack_actions[CR_ACTIONS + 1];

cr_blackjack_rules blackjack_read_rules(api_value body);
void blackjack_read_deck(api_value field, blackjack_deck *deck);

/* Also fills `cards`, which has room for the longest hand. */
cr_blackjack_hand blackjack_read_hand(api_value list, int fewest, api_card *cards);

/* Checks that a value is an array of 1 to 7. */
void blackjack_check_players(api_value players);

/* Reads `players`, `deck` and `actions`, and plays them. The round borrows the deck. */
void blackjack_replay(api_value body, const cr_blackjack_rules *rules, blackjack_deck *deck,
                      cr_blackjack_round *round);

const char *blackjack_outcome_name(cr_outcome outcome);

/* Adds `cards` to an object, as the request spelled them. */
void blackjack_put_cards(api_node hand, const api_card *cards, int count);

/* Adds `total`, `soft`, `blackjack` and `bust` to an object. */
void blackjack_put_value(api_node hand, cr_hand_value value);

#endif
