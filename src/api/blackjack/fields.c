#include "api/blackjack/fields.h"

const char *const blackjack_actions[CR_ACTIONS + 1] = {"insure", "decline", "hit",      "stand",
                                                       "double", "split",   "surrender"};

static void read_switch(api_value rules, const char *name, bool *rule)
{
    *rule = api_boolean(api_field(rules, name), *rule);
}

cr_blackjack_rules blackjack_read_rules(api_value body)
{
    cr_blackjack_rules rules = cr_blackjack_default_rules();
    api_value given = api_object(api_field(body, "rules"),
                                 NAMES("hit_soft_17", "blackjack_pays", "double_on",
                                       "double_after_split", "max_hands", "resplit_aces",
                                       "surrender", "insurance", "hole_card", "decks"));
    if (!api_present(given)) return rules;
    read_switch(given, "hit_soft_17", &rules.hit_soft_17);
    read_switch(given, "double_after_split", &rules.double_after_split);
    read_switch(given, "resplit_aces", &rules.resplit_aces);
    read_switch(given, "insurance", &rules.insurance);
    read_switch(given, "hole_card", &rules.hole_card);
    rules.blackjack_pays = (cr_blackjack_payout)api_choice(
        api_field(given, "blackjack_pays"), NAMES("3:2", "6:5", "1:1"), (int)rules.blackjack_pays);
    rules.double_on = (cr_double_on)api_choice(
        api_field(given, "double_on"), NAMES("any", "9-11", "10-11", "none"), (int)rules.double_on);
    rules.late_surrender =
        api_choice(api_field(given, "surrender"), NAMES("none", "late"), rules.late_surrender);
    rules.max_hands =
        (int)api_integer(api_field(given, "max_hands"), 1, CR_BLACKJACK_HANDS, rules.max_hands);
    rules.decks = (int)api_integer(api_field(given, "decks"), 1, 8, rules.decks);
    return rules;
}

static int read_values(api_value list, int fewest, int most, api_card *cards, uint8_t *values)
{
    int count = api_cards(list, CR_BLACKJACK, fewest, most, cards);
    for (int i = 0; i < count; i++) values[i] = cr_blackjack_value_of_rank(cards[i].rank);
    return count;
}

void blackjack_read_deck(api_value field, blackjack_deck *deck)
{
    deck->field = field;
    deck->size = read_values(field, 0, CR_BLACKJACK_DECK, deck->cards, deck->values);
}

cr_blackjack_hand blackjack_read_hand(api_value list, int fewest, api_card *cards)
{
    cr_blackjack_hand hand = {0};
    hand.count =
        read_values(api_required(list), fewest, CR_BLACKJACK_HAND_CARDS, cards, hand.cards);
    return hand;
}

void blackjack_check_players(api_value players)
{
    int count = api_array_size(api_required(players));
    if (count < 1 || count > CR_BLACKJACK_PLAYERS)
        api_fail(players, API_INVALID_VALUE, "a table has 1 to 7 players, not %d", count);
}

const char *blackjack_outcome_name(cr_outcome outcome)
{
    static const char *const names[] = {"win", "lose", "push", "surrender"};
    return names[outcome];
}

static cr_text spelling_of(const api_card *card)
{
    static const char *const numbers[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10"};
    return card->spelling.size ? card->spelling : cr_text_of(numbers[card->rank - 2]);
}

/* A spelling that was read as a card holds nothing but its rank and its suit. */
void blackjack_put_cards(api_node hand, const api_card *cards, int count)
{
    cr_buffer *list = api_name_list_open(hand.call);
    for (int i = 0; i < count; i++) api_name_list_add(list, spelling_of(&cards[i]));
    api_put_name_list(hand, "cards", list);
}

void blackjack_put_value(api_node hand, cr_hand_value value)
{
    api_put_integer(hand, "total", value.total);
    api_put_boolean(hand, "soft", value.soft);
    api_put_boolean(hand, "blackjack", value.blackjack);
    api_put_boolean(hand, "bust", value.bust);
}
