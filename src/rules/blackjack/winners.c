/* The rule of POST /blackjack/winners, which the referee shares: how the croupier draws, and who
 * wins. What a hand is worth is in hand.c. */
#include "rules/blackjack/blackjack.h"

bool cr_blackjack_croupier_draws(const cr_blackjack_rules *rules, cr_hand_value croupier)
{
    return croupier.total < 17 || (croupier.total == 17 && croupier.soft && rules->hit_soft_17);
}

/* A bust player loses before the croupier's hand is looked at. */
cr_outcome cr_blackjack_outcome(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                                cr_hand_value croupier)
{
    cr_hand_value player = cr_blackjack_value(hand);
    if (player.bust) return CR_LOSE;
    if (player.blackjack != croupier.blackjack) return player.blackjack ? CR_WIN : CR_LOSE;
    if (cr_blackjack_is_charlie(rules, hand)) return CR_WIN;
    if (croupier.bust || player.total > croupier.total) return CR_WIN;
    return player.total == croupier.total ? CR_PUSH : CR_LOSE;
}

int cr_blackjack_play_croupier(const cr_blackjack_rules *rules, cr_blackjack_hand *croupier,
                               const cr_face *deck, int deck_size)
{
    int used = 0;
    while (cr_blackjack_croupier_draws(rules, cr_blackjack_value(croupier))) {
        if (used == deck_size) return -1;
        croupier->cards[croupier->count++] = cr_blackjack_value_of_rank(deck[used++].rank);
    }
    return used;
}
