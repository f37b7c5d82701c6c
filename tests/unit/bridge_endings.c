/* Endings on /bridge/solve. bridge_solver.c checks their trick counts against a plain search. */
#include "support/call.h"
#include "support/samples.h"

#define SOLVE "/bridge/solve"

/* South's club ace squeezes West in the majors, but not East, who discards after North. */
#define WEST_GUARDS "'pbn':'N:AJ.K.. 43.3.. 2.2..A KQ.A..'"
#define EAST_GUARDS "'pbn':'N:AJ.K.. KQ.A.. 2.2..A 43.3..'"
#define SOUTH_LEADS "'strain':'NT','leader':'S'"
#define SQUEEZE WEST_GUARDS "," SOUTH_LEADS

TEST_CASES(
    an_ending_is_solved_from_its_own_first_trick, SOLVE,
    {"a squeeze", "{" SQUEEZE "}",
     "{'turn':'S','best':'CA','cards':[{'card':'CA','tricks':3},{},{}]}"},
    {"no squeeze", "{" EAST_GUARDS "," SOUTH_LEADS "}",
     "{'cards':[{'card':'CA','tricks':2},{},{}]}"},
    {"in the middle of a trick", "{" SQUEEZE ",'play':'CA HA'}",
     "{'turn':'N','best':'SJ','cards':[{'card':'SJ','tricks':3},{'tricks':2},{'tricks':2}]}"},
    {"tricks already won count", "{" SQUEEZE ",'play':'CA HA SJ H3'}",
     "{'turn':'S','cards':[{'tricks':3},{'tricks':3}]}"},
    {"one card each, and a ruff",
     "{'hands':{'N':['SA'],'E':['H2'],'S':['S2'],'W':['S3']},'strain':'h','leader':'n'}",
     "{'turn':'N','cards':[{'card':'SA','tricks':0}]}"},
    {"no trumps as N", "{'pbn':'N:A... .2.. 2... 3...','strain':'N','leader':'N','viewer':'all'}",
     "{'cards':[{'card':'SA','tricks':1}]}"},
    {"three whole hands imply the fourth",
     "{'pbn':'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -','strain':'NT','leader':'W'}",
     "{'turn':'W','best':'C2'}"})

TEST_CASES(a_bad_ending_names_its_fault, SOLVE,
           {"unequal hands", "{'pbn':'N:AJ.K.. 43.3.. 2.2..A KQ...'," SOUTH_LEADS "}",
            PROBLEM("wrong_card_count", "/pbn"), "South 3 and West 2"},
           {"one empty hand", "{'hands':{'N':['SA'],'E':[],'S':['S2'],'W':['S3']}," SOUTH_LEADS "}",
            PROBLEM("wrong_card_count", "/hands"), "East 0"},
           {"no cards", "{'pbn':'N:... ... ... ...'," SOUTH_LEADS "}",
            PROBLEM("invalid_value", "/pbn")},
           {"an unknown hand", "{'pbn':'N:AJ.K.. - 2.2..A KQ.A..'," SOUTH_LEADS "}",
            PROBLEM("missing_field", "/pbn"), "East"},
           {"no hands", "{" SOUTH_LEADS "}", PROBLEM("missing_field", "/hands")},
           {"a card twice", "{'pbn':'N:A... A... 2... 3...'," SOUTH_LEADS "}",
            PROBLEM("duplicate_card", "/pbn")},
           {"no leader", "{" WEST_GUARDS ",'strain':'NT'}", PROBLEM("missing_field", "/leader")},
           {"no strain", "{" WEST_GUARDS ",'leader':'S'}", PROBLEM("missing_field", "/strain")},
           {"a bad strain", "{" WEST_GUARDS ",'leader':'S','strain':'3NT'}",
            PROBLEM("invalid_value", "/strain")},
           {"a bad leader", "{" WEST_GUARDS ",'leader':2,'strain':'S'}",
            PROBLEM("invalid_value", "/leader")},
           {"a bad dealer", "{" SQUEEZE ",'dealer':'X'}", PROBLEM("invalid_value", "/dealer")},
           {"an auction", "{" SQUEEZE ",'auction':[]}", PROBLEM("invalid_value", "/auction")},
           {"a contract", "{" SQUEEZE ",'contract':'3NT','declarer':'E'}",
            PROBLEM("invalid_value", "/contract")},
           {"a declarer", "{" SQUEEZE ",'declarer':'E'}", PROBLEM("invalid_value", "/declarer")},
           {"a claim", "{" SQUEEZE ",'claim':2}", PROBLEM("invalid_value", "/claim")},
           {"a revoke", "{" SQUEEZE ",'play':['S2','HA']}", PROBLEM("illegal_move", "/play/1"),
            "West may play SQ, SK"},
           {"played out", "{'pbn':'N:A... K... 2... 3...'," SOUTH_LEADS ",'play':'S2 S3 SA SK'}",
            PROBLEM("invalid_value", "/play"), "every card"},
           {"a card too many",
            "{'pbn':'N:A... K... 2... 3...'," SOUTH_LEADS ",'play':['S2','S3','SA','SK','S4']}",
            PROBLEM("illegal_move", "/play/4"), "all 4 cards"},
           {"a viewer", "{" SQUEEZE ",'viewer':'S'}", PROBLEM("invalid_value", "/viewer")},
           {"an ending has no dummy for a viewer to see",
            "{" SQUEEZE ",'viewer':'S','play':['S2','HA']}", PROBLEM("illegal_move", "/play/1"),
            "West may play a card of that hand"})

TEST_ROWS(no_other_route_takes_an_ending, 3)
{
    const char *route = CR_WORDS("/bridge/analyze", "/bridge/round", "/bridge/bot")[row];
    expect_json(call(route, "{'pbn':'" ORDERLY_DEAL "'," SOUTH_LEADS "}"),
                PROBLEM("unknown_field", "/strain"));
}
