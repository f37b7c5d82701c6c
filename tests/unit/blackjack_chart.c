/* The chart, resplits, and the advice under a casino's rules. */
#include <math.h>

#include "solvers/blackjack/advice.h"
#include "solvers/blackjack/chart.h"
#include "support/call.h"

#define ADVICE "/blackjack/advice"
#define CHART "/blackjack/chart"

static const struct {
    const char *label, *rules;
} tables[] = {
    {"the default", "'max_hands':4"},
    {"early surrender", "'surrender':'early'"},
    {"early surrender with no hole card", "'surrender':'early','hole_card':false"},
    {"even money at 6:5", "'even_money':true,'blackjack_pays':'6:5'"},
    {"a Charlie", "'charlie':5"},
    {"split aces hit and resplit", "'hit_split_aces':true,'resplit_aces':true"},
    {"original bets only", "'original_bets_only':true,'hole_card':false,'surrender':'late'"},
    {"7:5, and doubles on 9 to 15", "'blackjack_pays':'7:5','double_on':'9-15'"},
    {"no splits", "'max_hands':1"},
};

/* By the routes alone: the deck's fourth card is the hole card, and makes no blackjack. */
static double advised_value(const char *rules, const char *cards, double blackjack)
{
    const char *actions = "";
    for (;;) {
        const char *round = format(
            "'rules':{'decks':1,%s},'players':[{'bet':10}],'deck':'%s 5 5 5 5','actions':'%s'",
            rules, cards, actions);
        const cJSON *state = call("/blackjack/round", format("{%s}", round));
        if (json_is(state, "phase", "done"))
            return (1 - blackjack) * (double)json_integer(state, "players/0/net") / 10;
        if (json_is(state, "phase", "insurance")) {
            actions = "decline";
            continue;
        }
        const cJSON *advice = call(ADVICE, format("{%s,'resplits':true}", round));
        double value =
            json_at(advice, format("ev/%s", json_at(advice, "best")->valuestring))->valuedouble;
        bool has_peeked = json_is(state, "phase", "play") && !strstr(rules, "hole_card");
        return has_peeked ? (1 - blackjack) * value - blackjack : value;
    }
}

TEST_TABLE(the_edge_is_the_advice_over_every_first_deal, tables)
{
    double edge = 0;
    for (int upcard = 0; upcard < 10; upcard++)
        for (int low = 0; low < 10; low++)
            for (int high = low; high < 10; high++) {
                double left[] = {4, 4, 4, 4, 4, 4, 4, 4, 4, 16};
                double chance = left[upcard]-- / 52;
                chance *= left[low]-- / 51;
                chance *= left[high]-- / 50 * (low == high ? 1 : 2);
                double blackjack = upcard % 9 ? 0 : left[9 - upcard] / 49;
                const char *cards =
                    format("%c %c %c", "A23456789T"[low], "A23456789T"[upcard], "A23456789T"[high]);
                edge -= chance * advised_value(tables[row].rules, cards, blackjack);
            }
    const cJSON *chart = call(CHART, format("{'rules':{'decks':1,%s}}", tables[row].rules));
    ck_assert_double_eq_tol(json_at(chart, "edge")->valuedouble, edge, 1e-10);
}

TEST(the_default_chart_is_basic_strategy)
{
    const cJSON *chart = call(CHART, "");
    /* The edge is that of Eric Farmer's analyser, and the side bets' are the published ones. */
    expect_json(
        chart,
        "{'edge':0.004028643428,'running_count':0,'true_count':0,"
        "'side_bet_edges':{'perfect_pairs':0.0610932476,'twenty_one_plus_three':0.0462096974}}");
    expect_json(json_at(chart, "rows/7"), "{'kind':'hard','value':12,'actions':['hit','hit','stand'"
                                          ",'stand','stand','hit','hit','hit','hit','hit']}");
    expect_json(
        json_at(chart, "rows/20"),
        "{'kind':'soft','value':18,'actions':['stand','double','double','double','double','stand','"
        "stand','hit','hit','hit'],"
        "'otherwise':['stand','stand','stand','stand','stand','stand','stand','hit','hit','hit']}");
    expect_json(json_at(chart, "rows/30"),
                "{'kind':'pair','value':9,'actions':['split','split','split','split','split','"
                "stand','split','split','stand','stand']}");
}

TEST(a_chart_follows_the_shoe_and_the_surrender_phase)
{
    const cJSON *chart = call(CHART, "{'rules':{'decks':1,'surrender':'early'},'seen':'2222 3 K'}");
    expect_json(chart, "{'side_bet_edges':null,'running_count':4,'true_count':4.52173913043}");
    ck_assert(cJSON_IsNull(json_at(chart, "rows/0/actions/3")) &&
              cJSON_IsNull(json_at(chart, "rows/7/otherwise/0")));
    ck_assert(json_is(chart, "rows/9/actions/9", "surrender") &&
              json_is(chart, "rows/9/otherwise/9", "hit"));
}

TEST_CASES(a_poor_shoe_has_no_chart, CHART,
           {"25 cards", "{'rules':{'decks':1},'seen':'222233334444555566667777888'}",
            PROBLEM("deck_exhausted", "/seen"), "25 cards"},
           {"only tens could follow",
            "{'rules':{'decks':2},'seen':'"
            "AAAAAAA22222222333333334444444455555555666666667777777788888888999999 99'}",
            PROBLEM("deck_exhausted", "/seen"), "blackjack"},
           {"a fifth ace", "{'rules':{'decks':1},'seen':'AAAAA'}",
            PROBLEM("duplicate_card", "/seen")})

/* Split aces only stand, so the real game can be enumerated: each second card in turn, and then
 * every hand's value with all of those cards out of the shoe. */
static double split_aces(const cr_blackjack_rules *rules, cr_shoe shoe, int hands, uint8_t *seconds,
                         int count)
{
    double sum = 0;
    for (int i = 0; i < count && count == hands; i++) {
        cr_blackjack_question asked = {
            rules, shoe, {{1, seconds[i]}, true, 2}, CR_BLACKJACK_HANDS, 6, CR_BLACKJACK_PLAY};
        cr_advice advice;
        REQUIRE(cr_blackjack_advise(&asked, &advice));
        sum += advice.value[CR_STAND];
    }
    for (uint8_t card = 1; card <= 10 && count < hands; card++) {
        cr_shoe rest = shoe;
        if (!cr_shoe_remove(&rest, card)) continue;
        bool resplits = card == 1 && hands < rules->max_hands;
        seconds[count] = card;
        sum += shoe.count[card] *
               split_aces(rules, rest, hands + resplits, seconds, count + !resplits) /
               cr_shoe_size(&shoe);
    }
    return sum;
}

TEST(resplits_agree_with_the_real_game)
{
    cr_blackjack_rules rules = cr_blackjack_default_rules();
    rules.resplit_aces = true;
    cr_shoe shoe = {{0, 7, 0, 0, 0, 3, 0, 0, 0, 4, 12}};
    for (rules.max_hands = 2; rules.max_hands <= CR_BLACKJACK_HANDS; rules.max_hands++) {
        cr_blackjack_question asked = {&rules, shoe, {{1, 1}, false, 2}, 1, 6, CR_BLACKJACK_PLAY,
                                       true};
        cr_advice advice;
        REQUIRE(cr_blackjack_advise(&asked, &advice));
        uint8_t seconds[CR_BLACKJACK_HANDS];
        ck_assert_double_eq_tol(advice.value[CR_SPLIT], split_aces(&rules, shoe, 2, seconds, 0),
                                1e-12);
    }
}

TEST(resplits_in_the_poorest_shoes_stay_within_what_four_hands_can_win)
{
    cr_blackjack_rules rules = cr_blackjack_default_rules();
    for (int trial = 0; trial < 500; trial++) {
        uint8_t card = (uint8_t)(1 + random_below(10));
        cr_blackjack_question asked = {
            &rules, {{0}}, {{card, card}, false, 2}, 1, 1 + random_below(10), CR_BLACKJACK_PLAY,
            true};
        while (cr_shoe_check(&asked.shoe, asked.upcard) != CR_SHOE_ENOUGH)
            asked.shoe.count[random_below(2) ? card : 1 + random_below(10)]++;
        cr_advice advice;
        REQUIRE(cr_blackjack_advise(&asked, &advice) && fabs(advice.value[CR_SPLIT]) <= 8 + 1e-9);
    }
}

TEST_CASES(
    advice_follows_a_casinos_rules, ADVICE,
    {"the surrender phase",
     "{'players':[{'bet':2}],'deck':'10 A 6 5','rules':{'surrender':'early'},'events':true}",
     "{'best':'surrender','ev':{'surrender':-0.5,'hit':'absent'}}"},
    {"a hand that is best given up", "{'hand':'10 6','upcard':'A','rules':{'surrender':'early'}}",
     "{'best':'surrender','ev':{'surrender':-0.5,'decline':-0.664663908741,'hit':'absent'}}"},
    {"any other hand is past it", "{'hand':'10 9','upcard':'A','rules':{'surrender':'early'}}",
     "{'best':'stand','ev':{'surrender':'absent','decline':'absent'}}"},
    {"so are three cards", "{'hand':'10 4 2','upcard':'A','rules':{'surrender':'early'}}",
     "{'best':'hit','ev':{'surrender':'absent'}}"},
    {"so is a split hand",
     "{'hand':'10 6','split_hands':2,'upcard':'A','rules':{'surrender':'early'}}",
     "{'best':'hit','ev':{'surrender':'absent'}}"},
    {"so is a round that declined",
     "{'players':[{'bet':2}],'deck':'10 10 6 7','actions':'decline','rules':{'surrender':'early'}}",
     "{'best':'hit','ev':{'surrender':'absent'}}"},
    {"resplits count unasked", "{'hand':'8 8','upcard':'10'}", "{'ev':{'split':-0.474893750825}}"},
    {"resplits can be left out", "{'hand':'8 8','upcard':'10','resplits':false}",
     "{'ev':{'split':-0.483199099503}}"},
    {"even money", "{'players':[{'bet':1}],'deck':'A A K 5','rules':{'even_money':true,'decks':1}}",
     "{'best':'decline','ev':{'even_money':1,'decline':1.04081632653}}"},
    {"a Charlie has won", "{'hand':'2 2 3 3 4','upcard':9,'rules':{'charlie':5}}",
     "{'ev':{'stand':1,'hit':'absent'}}"},
    {"a soft hand one card short of one", "{'hand':'A 2 3 4','upcard':9,'rules':{'charlie':5}}",
     "{'best':'hit','ev':{'hit':1}}"})

static const struct {
    const char *label, *rules;
    int pair;
    const char *otherwise;
} surrendered_pairs[] = {
    {"eights split", "'surrender':'late','hit_soft_17':true", 8, "split"},
    {"after early surrender too", "'surrender':'early'", 8, "split"},
    {"unless the house forbids it", "'surrender':'early','max_hands':1", 8, "hit"},
    {"sevens hit", "'surrender':'early'", 7, "hit"},
};

TEST_TABLE(a_pair_that_may_not_surrender_to_an_ace_does_the_next_best, surrendered_pairs)
{
    const cJSON *chart = call(CHART, format("{'rules':{%s}}", surrendered_pairs[row].rules));
    const cJSON *cells = json_at(chart, format("rows/%d", 21 + surrendered_pairs[row].pair));
    ck_assert(json_is(cells, "actions/9", "surrender"));
    ck_assert(json_is(cells, "otherwise/9", surrendered_pairs[row].otherwise));
    ck_assert(!json_is(cells, "otherwise/4", "split"));
}
