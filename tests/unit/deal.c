/* The shuffle, and /doudizhu/deal. */
#include "support/call.h"

enum { CARDS = 4, ORDERS = 24, SHUFFLES = 48000 };

/* Swaps each place with any place: the classic mistake. */
static void shuffle_naively(cr_random *random, uint8_t *cards, int count)
{
    for (int place = 0; place < count; place++) {
        int other = cr_random_below(random, count);
        uint8_t card = cards[place];
        cards[place] = cards[other];
        cards[other] = card;
    }
}

static double chi_squared(const int *seen, int cells, int total)
{
    double expected = (double)total / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++) sum += (seen[i] - expected) * (seen[i] - expected) / expected;
    return sum;
}

static double unevenness(void (*shuffle_by)(cr_random *, uint8_t *, int), cr_random random)
{
    int seen[ORDERS] = {0};
    for (int i = 0; i < SHUFFLES; i++) {
        uint8_t cards[CARDS] = {0, 1, 2, 3};
        shuffle_by(&random, cards, CARDS);
        seen[6 * cards[0] + 2 * (cards[1] - (cards[1] > cards[0])) + (cards[2] > cards[3])]++;
    }
    return chi_squared(seen, ORDERS, SHUFFLES);
}

TEST(every_order_is_equally_likely_and_a_biased_shuffle_shows)
{
    const double once_in_1000 = 49.7; /* with 23 degrees of freedom */
    ck_assert_double_lt(unevenness(cr_shuffle, cr_random_seeded(1)), once_in_1000);
    ck_assert_double_lt(unevenness(cr_shuffle, cr_random_from(test_entropy())), once_in_1000);
    ck_assert_double_gt(unevenness(shuffle_naively, cr_random_from(test_entropy())), once_in_1000);
}

/* Without rejection, the lowest third of these numbers would come twice as often as the rest. */
TEST(a_limit_that_does_not_divide_the_draws_favours_no_number)
{
    cr_random random = cr_random_from(test_entropy());
    int seen[3] = {0};
    for (int i = 0; i < 9000; i++) seen[cr_random_below(&random, 3 << 14) >> 14]++;
    ck_assert_double_lt(chi_squared(seen, 3, 9000), 13.8);
}

TEST(the_generator_is_splitmix64)
{
    uint64_t state = 0;
    ck_assert_uint_eq(cr_splitmix(&state), UINT64_C(0xE220A8397B1DCDAF));
}

#define DEAL "/doudizhu/deal"

TEST_CASES(a_seed_fixes_the_deal, DEAL,
           {"seed 1", "{'seed':1}",
            "{'players':[{'cards':[3,3,5,7,7,9,10,10,11,11,11,12,13,13,14,14,16]},{},{}]}"},
           {"the highest seed", "{'seed':9007199254740991}", "{'code':'absent'}"},
           {"an inexact seed", "{'seed':9007199254740992}", PROBLEM("invalid_value", "/seed"),
            "not 9007199254740992"},
           {"rules", "{'rules':{}}", PROBLEM("unknown_field", "/rules")})

TEST_ROWS(a_seed_that_was_never_set_fixes_no_deal, 3)
{
    const char *route = (const char *[]){DEAL, "/bridge/deal", "/blackjack/deal"}[row];
    expect_case(route,
                (test_case){"0", "{'seed':0}", PROBLEM("invalid_value", "/seed"), "never set"});
    expect_case(route,
                (test_case){"-1", "{'seed':-1}", PROBLEM("invalid_value", "/seed"), "from 1 to"});
    ck_assert(!cJSON_Compare(call(route, "{'seed':null}"), call(route, "{'seed':null}"), true));
}

TEST(an_empty_body_gets_a_new_deal_that_the_referee_takes)
{
    cJSON *deal = call(DEAL, "");
    ck_assert(!cJSON_Compare(deal, call(DEAL, " \n"), true));
    expect_json(call_json("/doudizhu/round", deal), "{'phase':'bidding'}");
    cJSON_AddTrueToObject(cJSON_AddObjectToObject(deal, "rules"), "suits");
    ck_assert(cJSON_Compare(json_at(call_json("/doudizhu/round", deal), "players/2/cards"),
                            json_at(deal, "players/2/cards"), true));
}

static bool run_dry(void *context, void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return false;
}

TEST(without_entropy_only_a_seed_deals)
{
    api_request request = {.body = "{}"};
    ck_assert_int_eq(call_on((api_host){0}, DEAL, request).code, API_INTERNAL_ERROR);
    ck_assert_int_eq(call_on((api_host){.entropy = {run_dry}}, DEAL, request).code,
                     API_INTERNAL_ERROR);
    ck_assert_int_eq(call_on((api_host){0}, DEAL, (api_request){.body = "{\"seed\":1}"}).code,
                     API_OK);
}
