/* The shuffle of a shoe. */
#include "rules/blackjack/blackjack.h"

int cr_blackjack_shuffle(cr_random *random, int decks, cr_face *shoe)
{
    enum { RANKS = 13 };
    uint8_t cards[CR_BLACKJACK_MOST_DECKS * CR_BLACKJACK_PACK];
    int count = decks * CR_BLACKJACK_PACK;
    for (int place = 0; place < count; place++) cards[place] = (uint8_t)(place % CR_BLACKJACK_PACK);
    cr_shuffle(random, cards, count);
    for (int place = 0; place < count; place++)
        shoe[place] =
            (cr_face){(uint8_t)(2 + cards[place] % RANKS), (uint8_t)(cards[place] / RANKS)};
    return count;
}
