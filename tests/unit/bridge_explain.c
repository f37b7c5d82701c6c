#include "support/call.h"
#include "support/samples.h"

#define EXPLAIN "/bridge/explain"

TEST_CASES(an_auction_is_explained_without_a_hand, EXPLAIN,
           {"Stayman", "{'auction':'1NT p 2C p'}",
            "{'meanings':[{'hcp':[15,17]},{},{'alert':true,'forcing':true},{}]}"},
           {"no call yet", "{'auction':[]}", "{'meanings':[]}"},
           {"one that is over", "{'auction':'1S p p p','board':2}",
            "{'meanings':[{'spades':[5,13]},{},{},{}],'options':[]}"},
           {"no auction", "{}", PROBLEM("missing_field", "/auction")},
           {"an illegal call", "{'auction':['1S','1H'],'dealer':'W'}",
            PROBLEM("illegal_move", "/auction/1"), "North may call"},
           {"a hand", "{'auction':[],'pbn':'N:- - - -'}", PROBLEM("unknown_field", "/pbn")},
           {"an unknown convention", "{'auction':[],'conventions':['texas','stamen']}",
            PROBLEM("invalid_value", "/conventions/1"), "responsive_doubles"},
           {"both kinds of keycard", "{'auction':[],'conventions':['keycard_3014','keycard_1430']}",
            PROBLEM("invalid_value", "/conventions/1"), "one of them"},
           {"no list", "{'auction':[],'conventions':'texas'}",
            PROBLEM("invalid_value", "/conventions"), "an array"})

TEST(it_says_what_the_bot_says_with_all)
{
    const char *fields = "'auction':'1NT p 4D p','vulnerable':'NS','conventions':['texas']";
    const cJSON *explained = call(EXPLAIN, format("{%s}", fields));
    const cJSON *bot =
        call("/bridge/bot", format("{%s,'all':true,'pbn':'" ORDERLY_DEAL "'}", fields));
    ck_assert(json_is(explained, "options/0/call", "Pass"));
    ck_assert(cJSON_Compare(json_at(explained, "meanings"), json_at(bot, "meanings"), true));
    ck_assert(cJSON_Compare(json_at(explained, "options"), json_at(bot, "options"), true));
}
