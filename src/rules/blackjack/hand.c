/* What one hand is worth and may do. The classic problem, the referee and the advice share it. */
#include "rules/blackjack/blackjack.h"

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
        .odds = {25, 12, 6, 100, 40, 30, 10, 5},
    };
}

int64_t cr_blackjack_winnings(const cr_blackjack_rules *rules, int64_t bet)
{
    static const int tenths[] = {[CR_PAYS_3_TO_2] = 15,
                                 [CR_PAYS_6_TO_5] = 12,
                                 [CR_PAYS_1_TO_1] = 10,
                                 [CR_PAYS_2_TO_1] = 20,
                                 [CR_PAYS_7_TO_5] = 14};
    return bet * tenths[rules->blackjack_pays] / 10;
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

int cr_croupier_blackjack_card(int upcard)
{
    if (upcard == 1) return 10;
    return upcard == 10 ? 1 : 0;
}

bool cr_blackjack_is_charlie(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand)
{
    return rules->charlie && hand->count >= rules->charlie && !cr_blackjack_value(hand).bust;
}

static bool may_double_on(cr_double_on rule, int total)
{
    static const struct {
        int lowest, highest;
    } ranges[] = {
        [CR_DOUBLE_ANY] = {2, 21},       [CR_DOUBLE_9_TO_11] = {9, 11},
        [CR_DOUBLE_10_TO_11] = {10, 11}, [CR_DOUBLE_NONE] = {0, 0},
        [CR_DOUBLE_8_TO_11] = {8, 11},   [CR_DOUBLE_9_TO_10] = {9, 10},
        [CR_DOUBLE_9_TO_15] = {9, 15},   [CR_DOUBLE_11] = {11, 11},
    };
    return total >= ranges[rule].lowest && total <= ranges[rule].highest;
}

bool cr_blackjack_has_surrender_phase(const cr_blackjack_rules *rules, int upcard)
{
    return rules->surrender == CR_EARLY_SURRENDER && rules->hole_card &&
           cr_croupier_blackjack_card(upcard);
}

cr_actions cr_blackjack_hand_actions(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                                     int hand_count, int upcard)
{
    int total = cr_blackjack_value(hand).total;
    if (total >= 21 || cr_blackjack_is_charlie(rules, hand)) return 0;
    bool two_cards = hand->count == 2;
    bool is_split_ace = hand->from_split && hand->cards[0] == 1;
    bool may_split = two_cards && hand->cards[0] == hand->cards[1] &&
                     hand_count < rules->max_hands && (!is_split_ace || rules->resplit_aces);
    if (is_split_ace && !rules->hit_split_aces)
        return may_split ? cr_only_action(CR_STAND) | cr_only_action(CR_SPLIT) : 0;

    cr_actions actions = cr_only_action(CR_HIT) | cr_only_action(CR_STAND);
    if (two_cards && may_double_on(rules->double_on, total) &&
        (!hand->from_split || rules->double_after_split))
        actions |= cr_only_action(CR_DOUBLE);
    if (may_split) actions |= cr_only_action(CR_SPLIT);
    if (two_cards && !hand->from_split && rules->surrender != CR_NO_SURRENDER &&
        !cr_blackjack_has_surrender_phase(rules, upcard))
        actions |= cr_only_action(CR_SURRENDER);
    return actions;
}
