#include "rules/bridge/session.h"
#include "support/call.h"

#define SCORE "/bridge/score"
#define ON(board, score) "{'board':" #board ",'ns_score':" #score "}"
#define BY(ns, ew, board, score)                                                                   \
    "{'board':" #board ",'ns':'" #ns "','ew':'" #ew "','ns_score':" #score "}"
#define POINTS(ns, ew) "{'points':{'NS':" #ns ",'EW':" #ew "}}"
#define AWARDED "{'board':1,'awarded':{'NS':60,'EW':50}}"

TEST_CASES(
    each_method_gives_its_points, SCORE,
    {"matchpoints with a tie", "{'results':[" ON(1, 420) "," ON(1, 420) "," ON(1, -50) "]}",
     "{'top':4,'results':[" POINTS(3, 1) "," POINTS(3, 1) "," POINTS(0, 4) "],'ranking':[]}"},
    {"Neuberg, and an award", "{'results':[" ON(1, 420) "," ON(1, 170) "," AWARDED "]}",
     "{'results':[" POINTS(3.5, 0.5) "," POINTS(0.5, 3.5) "," POINTS(2.4, 2) "]}"},
    {"cross-IMPs",
     "{'method':'cross_imps','results':[" ON(1, 620) "," ON(1, 170) "," ON(1, -100) "," ON(
         2, 50) "," AWARDED "]}",
     "{'top':null,'results':[" POINTS(11, -11) "," POINTS(-1.5, 1.5) "," POINTS(
         -9.5, 9.5) "," POINTS(0, 0) "," POINTS(3, 0) "]}"},
    {"Butler drops the extremes",
     "{'method':'butler','results':[" ON(1, 2000) "," ON(1, -100) "," ON(1, -110) "," ON(1,
                                                                                         -800) "]}",
     "{'results':[{'datum':-110,'points':{'NS':19}},{},{},{}]}"},
    {"but not all", "{'method':'butler','trim':5,'results':[" ON(1, 100) "," ON(1, 110) "]}",
     "{'results':[{'datum':110},{}]}"},
    {"teams",
     "{'method':'teams','results':[" BY(A, B, 1, 420) "," BY(B, A, 1, 170) "," BY(
         A, B, 2, 50) "," BY(C, A, 2, 50) "]}",
     "{'results':[" POINTS(6, -6) "," POINTS(
         -6, 6) ",{'points':null},{'points':null}],'ranking':[{'name':'A','boards':1,'points':6,'"
                "percent':null},{'name':'B','rank':2}]}"},
    {"ties share a rank, and go by name", "{'results':[" BY(b, B, 1, 50) "," BY(a, ab, 1, 50) "]}",
     "{'ranking':[{'name':'B','rank':1,'percent':50},{'name':'a'},{'name':'ab'},{'name':'b','rank':"
     "1}]}"},
    {"contracts",
     "{'results':[{'board':3,'contract':'4HX','declarer':'E','tricks':8},{'board':3,'contract':'"
     "4HX','declarer':'E','tricks':8,'vulnerable':'none'},{'board':3,'contract':'pass'}]}",
     "{'results':[{'ns_score':500},{'ns_score':300},{'ns_score':0}]}"},
    {"no results", "{'results':[]}", "{'top':0,'ranking':[]}"})

#define AWARD(ns, ew, board, to_ns, to_ew)                                                         \
    "{'board':" #board ",'ns':'" #ns "','ew':'" #ew "','awarded':{'NS':" to_ns ",'EW':" to_ew "}}"
#define FIRST_BOARD BY(A, B, 1, 400) "," BY(C, D, 1, -50)

/* On the first board A and D have a top, or 10 IMPs, and B and C the opposite. */
TEST_CASES(an_average_follows_law_12c2, SCORE,
           {"the mean, where it is further out",
            "{'results':[" FIRST_BOARD "," AWARD(A, B, 2, "'A+'", "'a-'") "]}",
            "{'results':[{},{}," POINTS(2, 0) "]}"},
           {"else 60% and 40%", "{'results':[" FIRST_BOARD "," AWARD(C, D, 2, "'A+'", "'A-'") "]}",
            "{'results':[{},{}," POINTS(1.2, 0.8) "]}"},
           {"an average and a number are fixed",
            "{'results':[" FIRST_BOARD "," AWARD(A, D, 2, "'A'", "60") "]}",
            "{'results':[{},{}," POINTS(1, 1.2) "]}"},
           {"other awards are no part of the mean",
            "{'results':[" FIRST_BOARD
            "," AWARD(A, B, 2, "0", "100") "," AWARD(B, A, 3, "'A-'", "'A+'") "]}",
            "{'results':[{},{},{}," POINTS(0, 2) "]}"},
           {"in IMPs, and with no board played",
            "{'method':'cross_imps','results':[" FIRST_BOARD
            "," AWARD(A, E, 2, "'A+'", "'A-'") "]}",
            "{'results':[{},{}," POINTS(10, -3) "]}"})

TEST_CASES(the_ranking_has_players_and_directions, SCORE,
           {"two winners",
            "{'results':[" FIRST_BOARD "," BY(E, F, 1, 400) "],'names':{'A':'Ann & Bob','Z':'Cy'}}",
            "{'ranking':[{'name':'D','rank':1,'direction':'EW','direction_rank':1,'players':null},"
            "{'name':'A','rank':2,'direction':'NS','direction_rank':1,'players':'Ann & Bob'},"
            "{'name':'E','direction_rank':1},{'name':'B','direction_rank':2},{'name':'F','"
            "direction_rank':2},"
            "{'name':'C','rank':6,'direction_rank':3}]}"},
           {"one name sits both ways", "{'results':[" BY(A, B, 1, 0) "," BY(C, A, 2, 0) "]}",
            "{'ranking':[{},{'name':'B','direction':null,'direction_rank':null},{}]}"},
           {"any space is a plain one",
            "{'results':[{'board':1,'ns':'A\u00A0B\u2009','ns_score':0},{'board':2,'ns':'A\u202FB',"
            "'ns_score':0}],'names':{'A\u3000B':'Ann'}}",
            "{'ranking':[{'name':'A B','boards':2,'players':'Ann'}]}"},
           {"an import's whole reply",
            "{'boards':[{}],'records':[{}],'results':[],'problems':[],'trim':null}",
            "{'ranking':[]}"})

TEST_CASES(
    a_bad_session_is_refused_at_its_place, SCORE,
    {"a name twice on a board", "{'results':[" BY(A, B, 1, 0) "," BY(C, A, 1, 0) "]}",
     PROBLEM("invalid_value", "/results/1/ew"), "\"A\" plays board 1 twice"},
    {"an unknown award", "{'results':[" AWARD(A, B, 1, "'B+'", "50") "]}",
     PROBLEM("invalid_value", "/results/0/awarded/NS"), "\"A+\""},
    {"names as a list", "{'results':[],'names':[]}", PROBLEM("invalid_value", "/names")},
    {"players that are no string", "{'results':[],'names':{'1':2}}",
     PROBLEM("invalid_value", "/names/1")},
    {"a name listed twice", "{'results':[],'names':{'1':'A','1 ':'B'}}",
     PROBLEM("invalid_value", "/names"), "twice"},
    {"a team twice one way", "{'method':'teams','results':[" BY(A, B, 1, 0) "," BY(A, C, 1, 0) "]}",
     PROBLEM("invalid_value", "/results/1/ns")},
    {"a team against itself", "{'method':'teams','results':[" BY(A, A, 1, 0) "]}",
     PROBLEM("invalid_value", "/results/0/ew")},
    {"a team with no name", "{'method':'teams','results':[" ON(1, 0) "]}",
     PROBLEM("missing_field", "/results/0/ns")},
    {"an award in teams",
     "{'method':'teams','results':[{'board':1,'ns':'A','ew':'B','awarded':{'NS':60,'EW':40}}]}",
     PROBLEM("invalid_value", "/results/0/awarded")},
    {"a blank name", "{'results':[{'board':1,'ns':' ','ns_score':0}]}",
     PROBLEM("invalid_value", "/results/0/ns")},
    {"an odd score", "{'results':[" ON(1, 55) "]}",
     PROBLEM("invalid_value", "/results/0/ns_score")},
    {"a score and a contract", "{'results':[{'board':1,'ns_score':0,'contract':'Pass'}]}",
     PROBLEM("invalid_value", "/results/0/ns_score")},
    {"neither", "{'results':[{'board':1}]}", PROBLEM("missing_field", "/results/0/contract")},
    {"no tricks", "{'results':[{'board':1,'contract':'1C','declarer':'N'}]}",
     PROBLEM("missing_field", "/results/0/tricks")},
    {"over 100%", "{'results':[{'board':1,'awarded':{'NS':101,'EW':0}}]}",
     PROBLEM("invalid_value", "/results/0/awarded/NS")},
    {"an array for a result", "{'results':[[1]]}", PROBLEM("invalid_value", "/results/0")})

TEST(cross_imps_are_those_of_every_pair_of_scores)
{
    enum { TABLES = 60 };
    cr_session_result results[TABLES] = {0};
    for (int i = 0; i < TABLES; i++)
        results[i].ns_score = 10 * (random_below(i % 2 ? 900 : 30) - 400 * (i % 2));
    cr_standing ranking[1];
    cr_session session = {
        .method = CR_CROSS_IMPS, .results = results, .result_count = TABLES, .ranking = ranking};
    REQUIRE(cr_session_score(&session) == CR_SESSION_OK);
    for (int i = 0; i < TABLES; i++) {
        double sum = 0;
        for (int j = 0; j < TABLES; j++)
            sum += cr_bridge_imps(results[i].ns_score - results[j].ns_score);
        ck_assert_double_eq_tol(results[i].points[CR_NORTH_SOUTH], sum / (TABLES - 1), 1e-12);
    }
}
