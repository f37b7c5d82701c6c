/* What each hand wins or loses. */
#include "rules/blackjack/settle.h"

static void settle_as(cr_table_hand *hand, cr_outcome outcome, int64_t net)
{
    hand->outcome = outcome;
    hand->net = net;
}

static void settle_hand(const cr_blackjack_rules *rules, cr_blackjack_player *player, int index,
                        cr_hand_value croupier)
{
    cr_table_hand *hand = &player->hands[index];
    cr_outcome outcome = cr_blackjack_outcome(rules, &hand->hand, croupier);
    bool is_blackjack = cr_blackjack_value(&hand->hand).blackjack;
    /* A late surrender loses the whole bet if the croupier turns out to have a blackjack. */
    if (hand->surrendered && (!croupier.blackjack || rules->surrender == CR_EARLY_SURRENDER))
        settle_as(hand, CR_SURRENDERED, hand->bet / 2 - hand->bet);
    else if (hand->took_even_money)
        settle_as(hand, CR_WIN, hand->bet);
    else if (croupier.blackjack && rules->original_bets_only && outcome == CR_LOSE)
        settle_as(hand, index == 0 ? CR_LOSE : CR_PUSH, index == 0 ? -player->stakes.bet : 0);
    else if (outcome == CR_WIN)
        settle_as(hand, outcome,
                  is_blackjack ? cr_blackjack_winnings(rules, hand->bet) : hand->bet);
    else
        settle_as(hand, outcome, outcome == CR_LOSE ? -hand->bet : 0);
}

void cr_blackjack_settle(const cr_blackjack_rules *rules, cr_blackjack_player *player,
                         cr_hand_value croupier)
{
    player->net = croupier.blackjack ? 2 * player->insurance : -player->insurance;
    for (cr_side_bet bet = CR_PERFECT_PAIRS; bet < CR_SIDE_BETS; bet++)
        player->net += player->side_nets[bet];
    for (int index = 0; index < player->hand_count; index++) {
        settle_hand(rules, player, index, croupier);
        player->net += player->hands[index].net;
    }
}
