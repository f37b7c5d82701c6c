/* The cards that the players have not seen, counted by value. */
#ifndef CARDRULES_SOLVERS_BLACKJACK_SHOE_H
#define CARDRULES_SOLVERS_BLACKJACK_SHOE_H

#include "rules/blackjack/blackjack.h"

/* How many cards of each value, 1 to 10, nobody has seen. The hole card is among them. */
typedef struct {
    int count[11];
} cr_shoe;

cr_shoe cr_shoe_full(int decks);
int cr_shoe_size(const cr_shoe *shoe);

/* With each ace as 1. */
int cr_shoe_points(const cr_shoe *shoe);

/* Returns false where no card of this value is left. */
bool cr_shoe_remove(cr_shoe *shoe, int value);

/* Removes the cards that the players of a round have seen. Returns -1, or else the place in the
 * deck of the first that the shoe does not hold. */
int cr_shoe_remove_seen(cr_shoe *shoe, const cr_blackjack_round *round);

enum { CR_SHOE_FEWEST_POINTS = 40 };

typedef enum { CR_SHOE_ENOUGH, CR_SHOE_TOO_SMALL, CR_SHOE_ALL_BLACKJACK } cr_shoe_state;

/* Advice needs CR_SHOE_ENOUGH: then no line of play can run out of cards. */
cr_shoe_state cr_shoe_check(const cr_shoe *shoe, int upcard);

/* Hi-Lo's count of the cards that have left the shoe. */
int cr_shoe_running_count(const cr_shoe *shoe);

#endif
