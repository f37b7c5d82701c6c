#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/call.h"
#include "support/samples.h"

#define FLAT "'pbn':'N:AK4.KQ7.K84.J952 QJ9.T85.QT62.K83 T73.AJ4.AJ5.QT76 8652.9632.973.A4'"
#define DEALT "'pbn':'" ORDERLY_DEAL "'"

TEST_CASES(each_legal_card_gets_its_tricks, "/bridge/solve",
           /* North has thirteen top tricks, whichever equal card is played. */
           {"equal cards", "{" DEALT ",'contract':'7NT','declarer':'N','play':'DJ'}",
            "{'turn':'S','best':'D5','cards':[{'card':'D5','tricks':13},{'card':'D6','tricks':13},"
            "{'card':'D7','tricks':13},{'card':'D8','tricks':13}]}"},
           /* Tricks already won count, and the last card of a suit is forced. */
           {"a forced card for the defence",
            "{" DEALT ",'contract':'7NT','declarer':'N','play':'CJ C6 C2 CA CK CT C7 C3 CQ'}",
            "{'turn':'E','cards':[{'card':'C9','tricks':0}]}"},
           {"a forced card for dummy",
            "{" DEALT ",'contract':'7NT','declarer':'N','play':'CJ C6 C2 CA CK CT C7 C3 CQ C9'}",
            "{'turn':'S','cards':[{'card':'C8','tricks':13}]}"},
           /* North must ruff to stop East's hearts, and then has the rest. */
           {"the first best card in the order asked",
            "{'pbn':'" ONE_SUIT_EACH "','contract':'7S','declarer':'N','play':'HA D2 C2',"
            "'rank_order':'descending','viewer':'all'}",
            "{'turn':'N','best':'SA','suggested':'S2'}"},
           {"a first card that costs a trick",
            "{'pbn':'N:AK4.KQ7.K84.J952 QJ9.T85.QT62.K83 T73.AJ4.AJ5.QT76 8652.9632.973.A4',"
            "'contract':'3NT','declarer':'N','play':'D2','rank_order':'descending'}",
            "{'best':'DJ','suggested':'D5','cards':[{'card':'DA','tricks':9},{'card':'DJ','tricks':"
            "10},{'tricks':10}]}"},
           {"during the auction", "{" DEALT "}", PROBLEM("invalid_value", "/auction")},
           {"after a claim", "{" DEALT ",'contract':'1C','declarer':'N','claim':7}",
            PROBLEM("invalid_value", "/claim")},
           {"no hands", "{'contract':'1C','declarer':'N'}", PROBLEM("missing_field", "/hands")},
           {"a bad field", "{'board':'1'}", PROBLEM("invalid_value", "/board")})

TEST_CASES(
    a_deal_gets_its_table_and_par, "/bridge/analyze",
    {"one suit each", "{'pbn':'" ONE_SUIT_EACH "','vulnerable':'NS'}",
     "{'makeable':{'N':{'C':0,'D':13,'H':0,'S':13,'NT':0},'E':{'C':13,'D':0,'H':13,'S':0,'NT':0}},"
     "'par_score':{'NS':2210,'EW':-2210},'par_contracts':[{'contract':'7S','declarers':['N','S']}]"
     "}"},
    {"the play changes nothing",
     "{" DEALT ",'vulnerable':'EW','contract':'1C','declarer':'N','play':'DJ'}",
     "{'par_score':{'NS':1520},'par_contracts':[{'contract':'7NT','declarers':['N','S']}]}"},
    {"an unknown hand", "{'pbn':'N:AKQJT98765432... - - -'}", PROBLEM("missing_field", "/pbn"),
     "East"})

TEST_CASES(a_par_contract_has_its_result, "/bridge/analyze",
           {"an overtrick", "{" FLAT "}",
            "{'par_contracts':[{'contract':'3NT','result':1}],'review':'absent'}"},
           {"a sacrifice against a slam",
            "{'pbn':'N:AKQJT987.2.32.32 32.AKQJT987.4.54 654.43.AKQJ.9876 .65.T98765.AKQJT',"
            "'vulnerable':'NS'}",
            "{'par_score':{'NS':-500},'par_contracts':[{'contract':'6SX','result':-2}]}"},
           {"just made", "{'pbn':'" ONE_SUIT_EACH "'}",
            "{'par_contracts':[{'contract':'7S','result':0}]}"})

TEST_CASES(a_review_judges_each_card, "/bridge/analyze",
           {"no card yet", "{" FLAT ",'contract':'3NT','declarer':'N','review':true}",
            "{'review':{'tricks':10,'cards':[]}}"},
           {"dummy's card costs a trick, and a claim is not judged",
            "{" FLAT ",'contract':'3NT','declarer':'N','play':'D2 DA','claim':3,'review':true}",
            "{'review':{'tricks':10,'cards':[{'card':'D2','seat':'E','tricks':10,'cost':0},"
            "{'card':'DA','seat':'S','tricks':9,'cost':1}]}}"},
           {"during the auction", "{" FLAT ",'auction':'1C','review':true}",
            PROBLEM("invalid_value", "/review"), "finish"},
           {"passed out", "{" FLAT ",'contract':'Pass','review':true}",
            PROBLEM("invalid_value", "/review"), "passed out"},
           {"no boolean", "{" FLAT ",'review':'yes'}", PROBLEM("invalid_value", "/review")})

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(only_a_solve_that_is_too_hard_is_told_to_ask_later_in_the_play)
{
    api_request request = {.body =
                               with_double_quotes("{" FLAT ",'contract':'3NT','declarer':'N'}")};
    api_host host = usual_host();
    host.stop.is_requested = at_once;
    expect_part(call_on(host, "/bridge/solve", request).body, "later in the play");
    const char *analysis = call_on(host, "/bridge/analyze", request).body;
    expect_part(analysis, "needs a longer limit");
    ck_assert_ptr_null(strstr(analysis, "later"));
}

static int tricks_after(const cJSON *solved, const char *card)
{
    const cJSON *item = json_at(solved, "cards")->child;
    while (!json_is(item, "card", card)) item = item->next;
    return (int)json_integer(item, "tricks");
}

TEST_ROWS(a_review_agrees_with_the_table_and_with_solving_each_position, 2)
{
    const char *strain = row ? "S" : "NT";
    const char *board = format(FLAT ",'contract':'2%s','declarer':'E'", strain);
    const char *play = "";
    int costs[52];
    for (int i = 0; i < COUNT(costs); i++) {
        const cJSON *solved = call("/bridge/solve", format("{%s,'play':[%s]}", board, play));
        const cJSON *cards = json_at(solved, "cards");
        const cJSON *chosen = cJSON_GetArrayItem(cards, random_below(cJSON_GetArraySize(cards)));
        costs[i] = tricks_after(solved, json_at(solved, "best")->valuestring) -
                   (int)json_integer(chosen, "tricks");
        play = format("%s%s'%s'", play, i ? "," : "", json_at(chosen, "card")->valuestring);
    }
    const cJSON *analysis =
        call("/bridge/analyze", format("{%s,'play':[%s],'review':true}", board, play));
    ck_assert_int_eq(json_integer(analysis, "review/tricks"),
                     json_integer(analysis, format("makeable/E/%s", strain)));
    for (int i = 0; i < COUNT(costs); i++)
        ck_assert_int_eq(json_integer(analysis, format("review/cards/%d/cost", i)), costs[i]);
}

/* A sanitizer needs far more addresses than any limit leaves. */
#ifndef SANITIZED
TEST_ROWS(a_solver_without_memory_is_busy, 3)
{
    const char *route = CR_WORDS("/bridge/solve", "/bridge/analyze", "/bridge/bot")[row];
    char sizes[64] = "";
    FILE *file = fopen("/proc/self/statm", "re");
    REQUIRE(file && fgets(sizes, sizeof sizes, file));
    fclose(file);
    rlim_t limit = strtoul(sizes, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) + (1 << 20);
    REQUIRE(setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}) == 0);
    expect_json(call(route, "{" FLAT ",'contract':'3NT','declarer':'N','play':'D2'}"),
                "{'code':'busy'}");
}
#endif
