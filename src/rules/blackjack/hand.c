/* What one hand is worth and may do. The classic problem, the referee and the advice share it. */
#include "cardrules/blackjack.h"

cr_blackjack_rules cr_blackjack_default_rules(void)
{
    return (cr_blackjack_rules){
        .blackjack_pays = CR_PAYS_3_TO_2,
        .double_on = CR_DOUBLE_ANY,
        .double_after_split = true,
        .max_hands = CR_BLACKJACK_HANDS,
        .insurance = true,
        .hole_card = true,
        .decks = 6,
    };
}

int64_t cr_blackjack_winnings(const cr_blackjack_rules *rules, int64_t bet)
{
    switch (rules->blackjack_pays) {
    case CR_PAYS_3_TO_2: return bet * 3 / 2;
    case CR_PAYS_6_TO_5: return bet * 6 / 5;
    default: return bet;
    }
}

cr_hand_value cr_blackjack_total(int hard_total, bool has_ace)
{
    bool soft = has_ace && hard_total <= 11;
    return (cr_hand_value){.total = hard_total + 10 * soft, .soft = soft, .bust = hard_total > 21};
}

cr_hand_value cr_blackjack_value(const cr_blackjack_hand *hand)
{
    int hard_total = 0;
    bool has_ace = false;
    for (int i = 0; i < hand->count; i++) {
        hard_total += hand->cards[i];
        has_ace |= hand->cards[i] == 1;
    }
    cr_hand_value value = cr_blackjack_total(hard_total, has_ace);
    value.blackjack = value.total == 21 && hand->count == 2 && !hand->from_split;
    return value;
}

bool cr_blackjack_croupier_draws(const cr_blackjack_rules *rules, cr_hand_value croupier)
{
    return croupier.total < 17 || (croupier.total == 17 && croupier.soft && rules->hit_soft_17);
}

/* A bust player loses before the croupier's hand is looked at. */
cr_outcome cr_blackjack_outcome(cr_hand_value player, cr_hand_value croupier)
{
    if (player.bust) return CR_LOSE;
    if (player.blackjack != croupier.blackjack) return player.blackjack ? CR_WIN : CR_LOSE;
    if (croupier.bust || player.total > croupier.total) return CR_WIN;
    return player.total == croupier.total ? CR_PUSH : CR_LOSE;
}

int cr_blackjack_play_croupier(const cr_blackjack_rules *rules, cr_blackjack_hand *croupier,
                               const uint8_t *deck, int deck_size)
{
    int used = 0;
    while (cr_blackjack_croupier_draws(rules, cr_blackjack_value(croupier))) {
        if (used == deck_size) return -1;
        croupier->cards[croupier->count++] = deck[used++];
    }
    return used;
}

static bool may_double_on(cr_double_on rule, int total)
{
    if (rule == CR_DOUBLE_ANY || rule == CR_DOUBLE_NONE) return rule == CR_DOUBLE_ANY;
    return total <= 11 && total >= (rule == CR_DOUBLE_9_TO_11 ? 9 : 10);
}

cr_actions cr_blackjack_hand_actions(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                                     int hand_count)
{
    int total = cr_blackjack_value(hand).total;
    if (total >= 21) return 0;
    bool two_cards = hand->count == 2;
    bool may_split = two_cards && hand->cards[0] == hand->cards[1] && hand_count < rules->max_hands;

    if (hand->from_split && hand->cards[0] == 1) {
        if (!may_split || !rules->resplit_aces) return 0;
        return cr_only_action(CR_STAND) | cr_only_action(CR_SPLIT);
    }
    cr_actions actions = cr_only_action(CR_HIT) | cr_only_action(CR_STAND);
    if (two_cards && may_double_on(rules->double_on, total) &&
        (!hand->from_split || rules->double_after_split))
        actions |= cr_only_action(CR_DOUBLE);
    if (may_split) actions |= cr_only_action(CR_SPLIT);
    if (two_cards && !hand->from_split && rules->late_surrender)
        actions |= cr_only_action(CR_SURRENDER);
    return actions;
}
