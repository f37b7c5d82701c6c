/* The hash covers the tables' size, and the entries that score each move in seeded deals of random
 * play. So it changes when tables or their indexes are reordered or computed differently, and does
 * not depend on the weights or on the search. */
#include "architecture.h"

#include "../weights_file.h"
#include "solvers/bridge/ordering.h"

/* Raise it when the entries are combined into a score in another way. */
enum { VERSION = 1 };

enum { DEALS = 200, OUTCOMES_IN_HISTORY = 3 };

static dd_card random_card(dd_cards cards, cr_random *random)
{
    for (int skipped = cr_random_below(random, cr_bridge_count(cards)); skipped > 0; skipped--)
        cards &= cards - 1;
    return dd_highest(cards);
}

/* Makes up what a search would have learnt. Only a player who follows suit gets histories: those
 * moves are all in one entry of the cache, so the cache's size cannot change the hash. */
static void invent_history(dd_ordering *ordering, const dd_trick *trick, cr_random *random)
{
    dd_cards legal = dd_legal_cards(trick);
    int killer = (int)random_card(legal, random);
    memset(ordering->last_lead, killer, sizeof ordering->last_lead);
    memset(ordering->last_discard, killer, sizeof ordering->last_discard);
    if (trick->turn == DD_LEADER || !(legal & dd_whole_suit(dd_suit(trick->cards[0])))) return;
    dd_move moves[CR_BRIDGE_HAND];
    int count = dd_list_moves(ordering, trick, DD_NO_CARD, moves);
    for (int i = 0; i < count; i++) {
        int outcomes = cr_random_below(random, 1 << OUTCOMES_IN_HISTORY);
        for (int bit = 0; bit < OUTCOMES_IN_HISTORY; bit++)
            dd_ordering_update_history(ordering, trick, moves[i], outcomes >> bit & 1);
    }
}

/* A score is a sum, so the order in which its entries are read does not count. */
static uint64_t hash_turn(uint64_t hash, dd_ordering *ordering, const dd_trick *trick,
                          dd_card table_lead)
{
    dd_move moves[CR_BRIDGE_HAND];
    dd_features features[CR_BRIDGE_HAND];
    int count = dd_list_features(ordering, trick, table_lead, moves, features);
    uint64_t sum = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < features[i].count; j++)
            sum += hash_add(dd_card_to_play(moves[i]), features[i].offsets[j]);
    return hash_add(hash, sum);
}

static dd_position random_position(cr_random *random)
{
    uint8_t deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i / CR_BRIDGE_HAND), 2 + i % CR_BRIDGE_HAND);
    cr_shuffle(random, deck, CR_BRIDGE_DECK);
    cr_bridge_cards hands[CR_SEATS] = {0};
    for (int i = 0; i < CR_BRIDGE_DECK; i++) hands[i % CR_SEATS] |= cr_bridge_only(deck[i]);
    return dd_position_of(hands, CR_NORTH);
}

static uint64_t hash_deal(uint64_t hash, dd_ordering *ordering, int deal)
{
    cr_random random = cr_random_seeded((uint64_t)deal);
    int strain = deal % (CR_NO_SUIT + 1);
    dd_position position = random_position(&random);
    while (position.tricks > 0) {
        dd_trick trick = {.position = &position,
                          .trumps = strain == CR_NO_SUIT ? 0 : dd_whole_suit(strain),
                          .needed = 1 + cr_random_below(&random, position.tricks),
                          .winning = ~UINT64_C(0)};
        while (trick.turn < CR_SEATS) {
            invent_history(ordering, &trick, &random);
            dd_card card = random_card(dd_legal_cards(&trick), &random);
            hash = hash_turn(hash, ordering, &trick, card);
            dd_play(&trick, card);
        }
        dd_position next;
        dd_next_position(&trick, &next);
        position = next;
    }
    return hash;
}

cr_weights_header ordering_header(void)
{
    static dd_weights zeros;
    static dd_ordering ordering;
    dd_ordering_open(&ordering, &zeros);
    uint64_t hash = hash_add(0, sizeof(dd_weights));
    for (int deal = 0; deal < DEALS; deal++) hash = hash_deal(hash, &ordering, deal);
    return weights_header(VERSION, hash);
}
