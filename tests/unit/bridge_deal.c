#include "rules/bridge/practice.h"
#include "support/call.h"

#define DEAL "/bridge/deal"
#define CONFLICT PROBLEM("invalid_value", "/where")

TEST_CASES(
    boards_are_dealt_or_refused, DEAL,
    {"a seed runs on through the boards", "{'seed':1,'count':2,'board':16}",
     "{'boards':[{'board':16,'dealer':'W','vulnerable':'EW'},{'pbn':'N:KQ97.J863.KT2.A6 "
     "T3.952.Q85.JT832 42.AKT.J43.KQ974 AJ865.Q74.A976.5'}]}"},
    {"an empty body", "", "{'boards':[{'board':1}]}"},
    {"a whole suit", "{'where':{'north':{'holds':'S2S3S4S5S6S7S8S9STSJSQSKSA'},'EW':null}}",
     "{'boards':[{}]}"},
    {"the last board number", "{'board':2147483647,'count':2}", PROBLEM("invalid_value", "/board")},
    {"41 points", "{'where':{'NS':{'hcp':[0,41]}}}", PROBLEM("invalid_value", "/where/NS/hcp/1")},
    {"a range the wrong way round", "{'where':{'S':{'hcp':[17,15]}}}",
     PROBLEM("invalid_value", "/where/S/hcp"), "swap"},
    {"one number", "{'where':{'S':{'clubs':5}}}", PROBLEM("invalid_value", "/where/S/clubs")},
    {"38 points in a hand", "{'where':{'S':{'hcp':[38,40]}}}", CONFLICT},
    {"too few points in all",
     "{'where':{'NS':{'hcp':[0,10]},'E':{'hcp':[0,10]},'W':{'hcp':[0,10]}}}", CONFLICT},
    {"14 spades", "{'where':{'N':{'spades':[7,13]},'E':{'spades':[7,13]}}}", CONFLICT},
    {"a balanced void", "{'where':{'N':{'spades':[0,0],'balanced':true}}}", CONFLICT},
    {"an ace and no points", "{'where':{'N':{'holds':['SA']},'NS':{'hcp':[0,3]}}}", CONFLICT},
    {"a card twice", "{'where':{'N':{'holds':['SA']},'E':{'holds':['SA']}}}",
     PROBLEM("duplicate_card", "/where/E/holds/0")},
    {"a seat twice", "{'where':{'N':{},'North':{}}}", PROBLEM("invalid_value", "/where/North")},
    {"a balanced side", "{'where':{'NS':{'balanced':true}}}",
     PROBLEM("unknown_field", "/where/NS/balanced")},
    {"no such seat", "{'where':{'X':{}}}", PROBLEM("unknown_field", "/where/X")},
    {"a list of conditions", "{'where':[1]}", PROBLEM("invalid_value", "/where")})

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(conditions_that_are_too_rare_are_too_hard)
{
    api_request request = {.body =
                               with_double_quotes("{'seed':1,'where':{'N':{'spades':[13,13]}}}")};
    ck_assert_int_eq(
        call_on((api_host){.time_class = API_SECONDS, .stop = {at_once}}, DEAL, request).code,
        API_TOO_HARD);
}

static int length_of(cr_bridge_cards hand, cr_suit suit)
{
    return cr_bridge_count(hand & cr_bridge_whole_suit(suit));
}

static bool is_wanted(const cr_bridge_deal *deal)
{
    cr_bridge_cards south = deal->hands[CR_SOUTH];
    int doubletons = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        doubletons += length_of(south, suit) < 2 ? 2 : length_of(south, suit) == 2;
    return doubletons <= 1 && cr_bridge_high_card_points(south) >= 12 &&
           length_of(south | deal->hands[CR_NORTH], CR_HEARTS) >= 8 &&
           (deal->hands[CR_NORTH] & cr_bridge_only(cr_bridge_card_of(CR_HEARTS, CR_KING)));
}

/* Two samples of one distribution: North's hearts in practice hands, and in plain deals that fit.
 */
TEST(practice_hands_are_spread_as_plain_deals_that_fit_are)
{
    cr_conditions conditions = cr_conditions_any();
    conditions.balance[CR_SOUTH] = CR_BALANCED;
    conditions.seats[CR_SOUTH][CR_POINTS].least = 12;
    conditions.sides[CR_NORTH_SOUTH][CR_HEARTS].least = 8;
    conditions.holds[CR_NORTH] = cr_bridge_only(cr_bridge_card_of(CR_HEARTS, CR_KING));
    cr_random random = cr_random_seeded(1);
    double seen[2][5] = {{0}};
    for (int i = 0; i < 2 * 3000; i++) {
        cr_bridge_deal deal;
        if (i % 2) {
            REQUIRE(cr_bridge_deal_where(&conditions, &random, (cr_stop){0}, &deal, &(int64_t){0}));
            REQUIRE(is_wanted(&deal) && cr_bridge_dealt_cards(&deal) == CR_BRIDGE_ALL_CARDS);
        } else {
            do deal = cr_bridge_shuffle(&random);
            while (!is_wanted(&deal));
        }
        int hearts = length_of(deal.hands[CR_NORTH], CR_HEARTS);
        seen[i % 2][hearts < 7 ? hearts - 3 : 4]++;
    }
    double chi_squared = 0;
    for (int cell = 0; cell < 5; cell++)
        chi_squared += (seen[0][cell] - seen[1][cell]) * (seen[0][cell] - seen[1][cell]) /
                       (seen[0][cell] + seen[1][cell]);
    ck_assert_double_lt(chi_squared, 18.5); /* once in 1,000, with 4 degrees of freedom */
}
