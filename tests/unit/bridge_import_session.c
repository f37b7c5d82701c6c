/* /bridge/import: a club's tables, names and method. */
#include "support/call.h"
#include "support/round_trip.h"
#include "support/samples.h"

#define IMPORT "/bridge/import"
#define GAME "[Board '1']\n[Deal '" ORDERLY_DEAL "']\n"
#define SCORES(columns) GAME "[ScoreTable '" columns "']\n"
#define PAIRS SCORES("PairId_NS;PairId_EW;Score_NS")
#define SECTIONS SCORES("Section;PairId_NS;PairId_EW;Score_NS")
#define SHARES SCORES("Contract;Declarer;Result;Score_NS;Percentage_NS;Percentage_EW")
#define TOTALS(columns) "[TotalScoreTable '" columns "']\n"
#define AWARDED(ns, ew) "{'awarded':{'NS':" ns ",'EW':" ew "}}"

TEST_CASES(a_score_table_is_read_in_full, IMPORT,
           {"repeated rows", SCORES("Score_NS;Multiplicity") "430 2\n400 0\n-50 -\n",
            "{'results':[{'ns_score':430},{'ns_score':430},{'ns_score':-50}],'problems':[]}"},
           {"only the first repeat has the ids",
            SCORES("PairId_NS;Score_NS;Multiplicity") "7 430 2\n",
            "{'results':[{'ns':'7'},{'ns':'absent'}]}"},
           {"a bad count", SCORES("Score_NS;Multiplicity") "430 -2\n400 1\n",
            "{'results':[{'ns_score':400}],'problems':[{'line':4}]}"},
           {"averages", SCORES("Score_NS;Score_EW") "'A+' 'A-'\nA a=\nAve- '62.5%'\nA+/A+ -\n",
            "{'results':[" AWARDED("'A+'", "'A-'") "," AWARDED("'A'", "'A'") "," AWARDED(
                "'A-'", "62.5") "," AWARDED("'A+'", "'A+'") "],'problems':[]}"},
           {"an average in the only column", SCORES("Score_NS") "A+\n",
            "{'results':[" AWARDED("'A+'", "'A-'") "]}"},
           {"neither a score nor a contract", SCORES("PairId_NS;PairId_EW") "1 2\n",
            "{'results':[]}"},
           {"an average for one side of two", SCORES("Score_NS;Score_EW") "A+ -\n",
            "{'results':[],'problems':[{'line':4}]}"},
           {"an average beside the contract that was played", SHARES "3NT N 9 A+ 60 60\n",
            "{'results':[" AWARDED("'A+'", "60") "],'problems':[]}"},
           {"averages as percentages", SHARES "3NT N 9 - A+ A-\n",
            "{'results':[" AWARDED("'A+'", "'A-'") "],'problems':[]}"},
           {"an average as the contract", SHARES "A+ - - - 60 40\n",
            "{'results':[" AWARDED("60", "40") "],'problems':[]}"},
           {"percentages won at the table", SHARES "3NT N 9 - 60 40\n",
            "{'results':[{'contract':'3NT','awarded':'absent'}],'problems':[]}"},
           {"sections", SECTIONS "'A' 1 2 430\n'B' 1 2 400\n",
            "{'results':[{'ns':'A 1','ew':'A 2'},{'ns':'B 1','ew':'B 2'}]}"},
           {"sections of a Mitchell", SECTIONS "A 1 1 430\n",
            "{'results':[{'ns':'NS A 1','ew':'EW A 1'}]}"})

TEST(repeats_stop_at_ten_thousand_results_and_are_left_to_a_worker)
{
    const char *file = SCORES("Score_NS;multiplicity") "430 9999\n400 99999999999\n";
    const cJSON *reply = call(IMPORT, file);
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "results")), 10000);
    expect_json(reply, "{'problems':[{'line':5}]}");
    expect_json(call_json("/bridge/score", reply), "{'top':19998}");
    api_request request = {.body = with_double_quotes(file)};
    ck_assert_int_eq(call_on((api_host){0}, IMPORT, request).deferred_to, API_MILLISECONDS);
}

#define SCORING(value) GAME "[Scoring '" value "']\n\n"

TEST_CASES(the_scoring_tag_gives_the_method, IMPORT,
           {"none", GAME, "{'method':'absent','trim':'absent','names':'absent'}"},
           {"a bare IMP", SCORING("IMP"), "{'method':'absent'}"},
           {"MP", SCORING("MP"), "{'method':'matchpoints','trim':'absent'}"},
           {"MatchPoints", SCORING("matchpoints;MP1"), "{'method':'matchpoints'}"},
           {"Cross", SCORING("IMP; Cross2"), "{'method':'cross_imps'}"},
           {"Butler", SCORING("IMP;Butler"), "{'method':'butler','trim':0}"},
           {"Butler-2", SCORING("IMP;Butler-2;Mean") SCORING("#"),
            "{'method':'butler','trim':1,'problems':[]}"},
           {"the median", SCORING("IMP;Butler;Median"), "{'method':'butler','trim':10000}"},
           {"before any game", "[Scoring 'MP']\n\n" GAME, "{'method':'matchpoints','problems':[]}"},
           {"two methods", SCORING("MP") SCORING("Cross") SCORING("Cross"),
            "{'method':'matchpoints','problems':[{'line':7}]}"})

TEST_CASES(names_have_the_keys_that_the_results_use, IMPORT,
           {"pairs",
            PAIRS
            "1 2 430\n" TOTALS("Rank;PairId;Direction;Names") "1 1 N-S 'Ann - Bob'\n2 2 E-W '-'\n",
            "{'names':{'1':'Ann - Bob','2':'absent'},'problems':[]}"},
           {"a table before any game, and again",
            TOTALS("PairId;Names") "1 Ann\n\n" GAME TOTALS("PairId;Names") "1 Ann\n2 Cy\n",
            "{'names':{'1':'Ann','2':'Cy'},'problems':[]}"},
           {"a Mitchell",
            PAIRS "1 2 430\n" TOTALS("PairId;Direction;Names") "1 'N-S' Ann\n1 'E-W' Cy\n",
            "{'results':[{'ns':'NS 1','ew':'EW 2'}],'names':{'NS 1':'Ann','EW 1':'Cy'}}"},
           {"a Mitchell with no directions", PAIRS "1 1 430\n" TOTALS("PairId;Names") "1 Ann\n",
            "{'names':'absent','problems':[{'line':6}]}"},
           {"sections",
            SECTIONS "A 1 2 430\nB 1 2 400\n" TOTALS("Section;PairId;Names") "A 1 Ann\nB 1 Cy\n",
            "{'names':{'A 1':'Ann','B 1':'Cy'}}"},
           {"sections only in the results",
            SECTIONS "A 1 2 430\nB 1 4 400\n" TOTALS("PairId;Names") "1 Ann\n4 Cy\n",
            "{'names':{'B 4':'Cy','A 1':'absent'},'problems':[{'line':7}]}"},
           {"sections only in the totals",
            PAIRS "1 2 430\n" TOTALS("Section;PairId;Names") "A 1 Ann\n", "{'names':{'1':'Ann'}}"},
           {"two pairs with one id", GAME TOTALS("PairId;Names") "1 Ann\n1 Cy\n",
            "{'names':{'1':'Ann'},'problems':[{'line':5}]}"},
           {"names with no quotes", GAME TOTALS("PairId;Names") "1 Ann - Bob\n",
            "{'names':'absent','problems':[{'line':4}]}"},
           {"names with no id", GAME TOTALS("PairId;Names") "- Ann\n",
            "{'names':'absent','problems':[{'line':4}]}"},
           {"teams", GAME TOTALS("TeamId;TeamName") "1 Owls\n", "{'names':{'1':'Owls'}}"})

static void expect_round_trips(const test_case *cases, int count)
{
    for (const test_case *given = cases; given < cases + count; given++) {
        const char *fault = round_trip_fault(call(IMPORT, given->body), false);
        ck_assert_msg(!fault, "%s: %s", given->label, fault);
    }
}

#define EXPECT_ROUND_TRIPS(name) expect_round_trips(name##_cases, COUNT(name##_cases))

TEST(each_of_those_files_survives_export)
{
    EXPECT_ROUND_TRIPS(a_score_table_is_read_in_full);
    EXPECT_ROUND_TRIPS(the_scoring_tag_gives_the_method);
    EXPECT_ROUND_TRIPS(names_have_the_keys_that_the_results_use);
}
