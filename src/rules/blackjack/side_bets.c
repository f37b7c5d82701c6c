/* Perfect Pairs and 21+3. */
#include "rules/blackjack/blackjack.h"

static bool is_red(cr_face card)
{
    return card.suit == CR_DIAMONDS || card.suit == CR_HEARTS;
}

static cr_side_result pair_result(cr_face first, cr_face second)
{
    if (first.rank != second.rank) return CR_SIDE_BET_LOST;
    if (first.suit == second.suit) return CR_PERFECT_PAIR;
    return is_red(first) == is_red(second) ? CR_COLORED_PAIR : CR_MIXED_PAIR;
}

static cr_side_result poker_result(const cr_face cards[3])
{
    unsigned ranks = 1U << cards[0].rank | 1U << cards[1].rank | 1U << cards[2].rank;
    bool is_flush = cards[0].suit == cards[1].suit && cards[1].suit == cards[2].suit;
    if (ranks == 1U << cards[0].rank) return is_flush ? CR_SUITED_TRIPS : CR_TRIPS;
    if (ranks >> CR_ACE) ranks |= 1U << 1; /* an ace is low as well as high */
    if (ranks & ranks >> 1 & ranks >> 2) return is_flush ? CR_STRAIGHT_FLUSH : CR_STRAIGHT_OF_THREE;
    return is_flush ? CR_FLUSH : CR_SIDE_BET_LOST;
}

cr_side_result cr_side_bet_result(cr_side_bet bet, const cr_face cards[3])
{
    return bet == CR_PERFECT_PAIRS ? pair_result(cards[0], cards[1]) : poker_result(cards);
}

int cr_side_bet_odds(const cr_blackjack_rules *rules, cr_side_result result)
{
    return result == CR_SIDE_BET_LOST ? -1 : rules->odds[result];
}

static cr_face face_of(int number)
{
    return (cr_face){(uint8_t)(2 + number % 13), (uint8_t)(number / 13)};
}

/* All suits are alike, so the first card may as well be a club. */
double cr_side_bet_edge(const cr_blackjack_rules *rules, cr_side_bet bet)
{
    int64_t winnings = 0;
    int64_t deals = 0;
    for (int first = 0; face_of(first).suit == CR_CLUBS; first++)
        for (int second = 0; second < CR_BLACKJACK_PACK; second++)
            for (int third = 0; third < CR_BLACKJACK_PACK; third++) {
                const cr_face cards[] = {face_of(first), face_of(second), face_of(third)};
                int64_t ways = (int64_t)(rules->decks - (second == first)) *
                               (rules->decks - (third == first) - (third == second));
                winnings += ways * cr_side_bet_odds(rules, cr_side_bet_result(bet, cards));
                deals += ways;
            }
    return (double)-winnings / (double)deals;
}
