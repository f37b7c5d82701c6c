/* Plays seeded rounds of blackjack through the referee, by the advice, and compares their mean loss
 * with the chart's edge: simulate ROUNDS. It prints a row of a table for each set of rules, and
 * fails if the two are over four standard errors apart. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "solvers/blackjack/advice.h"
#include "solvers/blackjack/chart.h"

enum { BET = 10, SLOT_BITS = 19, CARDS_PER_ROUND = 40 };

/* The advice is asked once for each kind of decision. */
typedef struct {
    uint64_t keys[1 << SLOT_BITS];
    uint8_t actions[1 << SLOT_BITS];
} strategy;

static uint64_t key_of(const cr_blackjack_question *asked)
{
    uint64_t key = 0;
    for (int i = 0; i < asked->hand.count; i++)
        key += UINT64_C(1) << (5 * (asked->hand.cards[i] - 1));
    key = key << 4 | (uint64_t)asked->upcard;
    key = key << 4 | (asked->hand.from_split ? asked->hand.cards[0] : 0U);
    key = key << 3 | (uint64_t)asked->hand_count;
    return key << 2 | asked->phase;
}

/* As the chart's player does, it counts only the upcard, its hand, and the other card of a split.
 */
static cr_action advised(strategy *known, const cr_blackjack_round *round)
{
    if (round->phase == CR_BLACKJACK_INSURANCE) return CR_DECLINE;
    cr_blackjack_question asked =
        cr_blackjack_question_of(round, cr_shoe_full(round->rules->decks));
    uint64_t key = key_of(&asked);
    size_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS);
    while (known->keys[slot] && known->keys[slot] != key) slot = (slot + 1) % (1 << SLOT_BITS);
    if (known->keys[slot]) return (cr_action)known->actions[slot];

    cr_shoe_remove(&asked.shoe, asked.upcard);
    for (int i = 0; i < asked.hand.count; i++) cr_shoe_remove(&asked.shoe, asked.hand.cards[i]);
    if (asked.hand.from_split) cr_shoe_remove(&asked.shoe, asked.hand.cards[0]);
    asked.counts_resplits = true;
    cr_advice advice;
    if (!cr_blackjack_advise(&asked, &advice)) abort();
    known->keys[slot] = key;
    known->actions[slot] = (uint8_t)advice.best;
    return advice.best;
}

/* Each round has a full shoe, of which only the front need be shuffled anew. */
static void shuffle_front(cr_random *random, cr_face *shoe, int size, int count)
{
    for (int place = 0; place < count; place++) {
        int other = place + cr_random_below(random, size - place);
        cr_face card = shoe[place];
        shoe[place] = shoe[other];
        shoe[other] = card;
    }
}

static bool agrees(const char *name, const cr_blackjack_rules *rules, int rounds)
{
    static strategy known;
    memset(&known, 0, sizeof known);
    cr_random random = cr_random_seeded(1);
    cr_face shoe[CR_BLACKJACK_MOST_DECKS * CR_BLACKJACK_PACK];
    int size = cr_blackjack_shuffle(&random, rules->decks, shoe);
    cr_blackjack_setup setup = {rules, &(cr_blackjack_stakes){.bet = BET}, 1, shoe, CARDS_PER_ROUND,
                                NULL};
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < rounds; i++) {
        shuffle_front(&random, shoe, size, CARDS_PER_ROUND);
        cr_blackjack_round round;
        cr_blackjack_start(&round, &setup);
        while (round.phase != CR_BLACKJACK_DONE)
            if (!cr_blackjack_act(&round, advised(&known, &round))) abort();
        double loss = (double)-round.players[0].net / BET;
        sum += loss;
        squares += loss * loss;
    }
    cr_chart chart;
    cr_shoe full = cr_shoe_full(rules->decks);
    if (!cr_blackjack_chart(rules, &full, &chart)) abort();
    double mean = sum / rounds;
    double error = sqrt((squares / rounds - mean * mean) / rounds);
    printf("| %s | %d | %.5f | %.5f ± %.5f | %.1f |\n", name, rounds, chart.edge, mean, error,
           fabs(mean - chart.edge) / error);
    return fabs(mean - chart.edge) <= 4 * error;
}

int main(int argc, char **argv)
{
    int rounds = argc == 2 ? cr_text_number(cr_text_of(argv[1])) : -1;
    if (rounds < 2) {
        fputs("Usage: simulate ROUNDS\n", stderr);
        return 2;
    }
    cr_blackjack_rules usual = cr_blackjack_default_rules();
    cr_blackjack_rules european = usual;
    european.hole_card = false;
    european.double_on = CR_DOUBLE_9_TO_11;
    european.surrender = CR_EARLY_SURRENDER;
    cr_blackjack_rules charlie = usual;
    charlie.charlie = 5;
    charlie.hole_card = false;
    charlie.original_bets_only = charlie.hit_split_aces = charlie.resplit_aces = true;

    bool all_agree = agrees("Default rules", &usual, rounds);
    all_agree &=
        agrees("European: no hole card, doubles on 9–11, early surrender", &european, rounds);
    all_agree &= agrees("Five-card Charlie, original bets only, split aces hit and resplit",
                        &charlie, rounds);
    return all_agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
