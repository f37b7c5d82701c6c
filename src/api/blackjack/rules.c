/* The `rules` of a blackjack request. */
#include "api/blackjack/fields.h"

enum { HIGHEST_ODDS = 1000, FEWEST_FOR_CHARLIE = 5, MOST_FOR_CHARLIE = 7 };

#define PAIR_RESULTS "perfect", "colored", "mixed"
#define POKER_RESULTS "suited_trips", "straight_flush", "trips", "straight", "flush"

const char *const blackjack_side_bets[CR_SIDE_BETS + 1] = {"perfect_pairs",
                                                           "twenty_one_plus_three"};
const char *const blackjack_side_results[CR_SIDE_BET_LOST + 1] = {PAIR_RESULTS, POKER_RESULTS};

#define PAYOUTS "3:2", "6:5", "1:1", "2:1", "7:5"
#define DOUBLING_TOTALS "any", "9-11", "10-11", "none", "8-11", "9-10", "9-15", "11-11"
#define SURRENDERS "none", "late", "early"

static void read_switch(api_value given, const char *name, bool *rule)
{
    *rule = api_boolean(api_field(given, name), *rule);
}

static void read_number(api_value given, const char *name, int least, int most, int *rule)
{
    *rule = (int)api_integer(api_field(given, name), least, most, *rule);
}

static void read_odds(api_value table, api_names results, int *odds)
{
    table = api_object(table, results);
    for (int i = 0; results[i]; i++) read_number(table, results[i], 1, HIGHEST_ODDS, &odds[i]);
}

cr_blackjack_rules blackjack_read_rules(api_value body)
{
    cr_blackjack_rules rules = cr_blackjack_default_rules();
    api_value given = api_object(
        api_field(body, "rules"),
        NAMES("hit_soft_17", "blackjack_pays", "double_on", "double_after_split", "max_hands",
              "resplit_aces", "hit_split_aces", "surrender", "insurance", "even_money", "hole_card",
              "original_bets_only", "charlie", "decks", "perfect_pairs", "twenty_one_plus_three"));
    if (!api_present(given)) return rules;
    read_switch(given, "hit_soft_17", &rules.hit_soft_17);
    read_switch(given, "double_after_split", &rules.double_after_split);
    read_switch(given, "resplit_aces", &rules.resplit_aces);
    read_switch(given, "hit_split_aces", &rules.hit_split_aces);
    read_switch(given, "insurance", &rules.insurance);
    read_switch(given, "even_money", &rules.even_money);
    read_switch(given, "hole_card", &rules.hole_card);
    read_switch(given, "original_bets_only", &rules.original_bets_only);
    rules.blackjack_pays = (cr_blackjack_payout)api_choice(
        api_field(given, "blackjack_pays"), NAMES(PAYOUTS), (int)rules.blackjack_pays);
    rules.double_on = (cr_double_on)api_choice(api_field(given, "double_on"),
                                               NAMES(DOUBLING_TOTALS), (int)rules.double_on);
    rules.surrender = (cr_surrender)api_choice(api_field(given, "surrender"), NAMES(SURRENDERS),
                                               (int)rules.surrender);
    read_number(given, "max_hands", 1, CR_BLACKJACK_HANDS, &rules.max_hands);
    read_number(given, "charlie", FEWEST_FOR_CHARLIE, MOST_FOR_CHARLIE, &rules.charlie);
    read_number(given, "decks", 1, CR_BLACKJACK_MOST_DECKS, &rules.decks);
    read_odds(api_field(given, "perfect_pairs"), NAMES(PAIR_RESULTS), &rules.odds[CR_PERFECT_PAIR]);
    read_odds(api_field(given, "twenty_one_plus_three"), NAMES(POKER_RESULTS),
              &rules.odds[CR_SUITED_TRIPS]);
    return rules;
}

/* Each choice gets its standard spelling, and a rule that is null is left out. */
static void put_as_given(api_node parent, api_value given)
{
    api_names choices = NAMES(PAYOUTS, DOUBLING_TOTALS, SURRENDERS);
    if (cJSON_IsBool(given.json)) {
        api_put_boolean(parent, given.name, cJSON_IsTrue(given.json));
    } else if (cJSON_IsNumber(given.json)) {
        api_put_integer(parent, given.name, given.json->valueint);
    } else if (cJSON_IsString(given.json)) {
        api_put_string(parent, given.name, choices[api_choice(given, choices, 0)]);
    } else if (cJSON_IsObject(given.json)) {
        api_node node = api_put_object(parent, given.name);
        API_EACH (rule, given) put_as_given(node, rule);
    }
}

void blackjack_put_rules(api_node reply, api_value body)
{
    put_as_given(reply, api_field(body, "rules"));
}
