/* What `viewer` means to each route. */
#include "support/call.h"
#include "support/samples.h"

#define IN_3NT "{'pbn':'" ORDERLY_DEAL "','contract':'3NT','declarer':'N'"
#define LED IN_3NT ",'play':'DJ'"
#define DEALT                                                                                      \
    "{'players':['333444555666777KK','3456789TJQKAA2888','999TTTJJJQQQKAA22'],'kitty':'2BR'"
#define BAD_VIEWER PROBLEM("invalid_value", "/viewer")
#define BAD_PARAMETER "{'code':'invalid_value','parameter':'viewer'}"
#define NO_HAND "{'players':[{'cards':null},{'cards':null},{'cards':null}]}"
#define ANSWERED "{'code':'absent'}"

static const struct {
    const char *label, *target, *body, *reply, *detail;
} cases[] = {
    {"null is a spectator", "/doudizhu/round", DEALT ",'viewer':null}", NO_HAND},
    {"a spectator by name", "/doudizhu/round?viewer=Spectator", DEALT "}", NO_HAND},
    {"two spellings of one", "/doudizhu/round?viewer=spectator", DEALT ",'viewer':-1}", NO_HAND},
    {"the query fills in for null", "/doudizhu/round?viewer=0", DEALT ",'viewer':null}",
     "{'players':[{'cards':[3,3,3,4,4,4,5,5,5,6,6,6,7,7,7,13,13]},{'cards':null},{'cards':null}]}"},
    {"two seats", "/doudizhu/round?viewer=1", DEALT ",'viewer':0}", BAD_VIEWER, "send it once"},
    {"all and a seat", "/doudizhu/round?viewer=1", DEALT ",'viewer':'all'}", BAD_VIEWER},
    {"a bad query behind a good body", "/doudizhu/round?viewer=3", DEALT ",'viewer':0}",
     BAD_PARAMETER, "spectator or all"},
    {"a seat as a string", "/doudizhu/round", DEALT ",'viewer':'1'}", BAD_VIEWER},
    {"half a seat", "/doudizhu/round", DEALT ",'viewer':0.5}", BAD_VIEWER},
    {"an empty parameter", "/doudizhu/round?viewer=", DEALT "}", BAD_PARAMETER},
    {"a bot for the seat on turn", "/doudizhu/bot", DEALT ",'viewer':0}", "{'seat':0}"},
    {"a bot for all", "/doudizhu/bot", DEALT ",'viewer':'all'}", "{'seat':0}"},
    {"a bot for another seat", "/doudizhu/bot", DEALT ",'viewer':1}", BAD_VIEWER, "seat 0 chooses"},
    {"a bot for a spectator", "/doudizhu/bot?viewer=-1", DEALT "}", BAD_PARAMETER},
    {"a spectator before the lead", "/bridge/round", IN_3NT ",'viewer':null}",
     "{'hcp':{'N':'absent','E':'absent','S':'absent','W':'absent'},'legal_cards':null}"},
    {"a spectator after it", "/bridge/round", LED ",'viewer':'spectator'}",
     "{'hcp':{'N':'absent','E':'absent','S':0,'W':'absent'}}"},
    {"a spectator at the end", "/bridge/round", LED ",'claim':9,'viewer':'spectator'}",
     "{'hcp':{'N':37}}"},
    {"all", "/bridge/round?viewer=all", IN_3NT "}", "{'hcp':{'N':37}}"},
    {"a number for a bridge seat", "/bridge/round", IN_3NT ",'viewer':0}", BAD_VIEWER,
     "N, E, S, W, spectator or all"},
    {"solving for a seat", "/bridge/solve", LED ",'viewer':'N'}", BAD_VIEWER, "not finished"},
    {"solving for null", "/bridge/solve", LED ",'viewer':null}", ANSWERED},
    {"analysing for a spectator", "/bridge/analyze?viewer=spectator", LED "}", BAD_PARAMETER},
    {"analysing a finished board", "/bridge/analyze", LED ",'claim':9,'viewer':'E'}", ANSWERED},
    {"exporting for a seat", "/bridge/export", "{'boards':[" LED ",'viewer':'E'}]}",
     PROBLEM("invalid_value", "/boards/0/viewer")},
    {"declarer chooses for dummy", "/bridge/bot", LED ",'viewer':'N'}", "{'seat':'S'}"},
    {"dummy does not", "/bridge/bot", LED ",'viewer':'S'}", BAD_VIEWER, "seat N chooses"},
    {"a bridge bot for null", "/bridge/bot", LED ",'viewer':null}", "{'seat':'S'}"},
};

TEST_TABLE(a_viewer_means_what_the_route_says, cases)
{
    expect_case(cases[row].target,
                (test_case){.body = cases[row].body, .reply = cases[row].reply, cases[row].detail});
}
