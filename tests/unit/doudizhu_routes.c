#include "support/call.h"

#define HINT "/doudizhu/hint"
#define STANDARD "'variant':'standard'"
#define SMART STANDARD ",'strategy':'smart'"

TEST_CASES(
    a_bare_hint_answers_as_the_classic_problem, HINT,
    {"the sample",
     "{'hand':[14,2,4,5,7,2,5,9,7,10,11,12,12,13,14,2,10,8,7],'last_play':[6,7,8,9,10]}",
     "{'hint':[7,8,9,10,11],'pattern':'straight','indices':[4,17,7,9,10],'variant':'classic',"
     "'plays_left':'absent','legal_plays':'absent'}"},
    {"a straight up to the two", "{'hand':'JQKA2','last_play':'10JQKA'}",
     "{'hint':[11,12,13,14,15]}"},
    {"a bomb of twos, spelled three ways", "{'hand':[2,15,3,2,'2'],'last_play':'34567'}",
     "{'hint':[15,15,15,15],'indices':[0,1,3,4]}"},
    {"a lead", "{'hand':[9,4.0],'last_play':null}", "{'hint':[4],'pattern':'single'}"},
    {"nothing beats it", "{'hand':[3],'last_play':[4]}",
     "{'hint':[],'pattern':'pass','indices':[]}"},
    {"text with blank lines and wide commas", "\n3，5，9\r\n\r\n4,\r\n", "{'hint':[5]}"},
    {"text in brackets", "[7, 8]\n[]", "{'hint':[7]}"},
    {"a pair to beat", "{'hand':[5,5],'last_play':[3,3]}", PROBLEM("invalid_play", "/last_play"),
     "\"standard\""},
    {"a straight from the two", "{'hand':[5],'last_play':'23456'}",
     PROBLEM("invalid_play", "/last_play"), "no pattern"},
    {"a joker", "{'hand':[3,16]}", PROBLEM("invalid_card", "/hand/1"), "?variant=standard"},
    {"five of a rank", "{'hand':[3,3,3,3,3]}", PROBLEM("duplicate_card", "/hand/4")},
    {"no cards", "{'hand':[]}", PROBLEM("wrong_card_count", "/hand")},
    {"21 cards", "{'hand':'333344445555666677778'}", PROBLEM("wrong_card_count", "/hand"), "21"},
    {"two commas", "{'hand':'3,,4'}", PROBLEM("invalid_card", "/hand"), "an empty item"},
    {"a fraction", "{'hand':[3,3.5]}", PROBLEM("invalid_card", "/hand/1"), "3.5"},
    {"a null card", "{'hand':[null]}", PROBLEM("invalid_card", "/hand/0")},
    {"an infinite card", "{'hand':[1e999]}", PROBLEM("invalid_card", "/hand/0")},
    {"a number for a hand", "{'hand':3}", PROBLEM("invalid_value", "/hand")},
    {"a blank last play", "{'hand':[3],'last_play':' '}", PROBLEM("invalid_value", "/last_play"),
     "[]"},
    {"a number for a boolean", "{'hand':[3],'all':1}", PROBLEM("invalid_value", "/all")},
    {"text on one line", "3,4,5\n", "{'code':'missing_field'}", "line ends"},
    {"text on three lines", "3,4,5\n3\n\n4\n", PROBLEM_ON_LINE("invalid_value", 4)},
    {"a bad card in text", "3,4,5\n\nZ", PROBLEM_ON_LINE("invalid_card", 3)})

TEST_CASES(
    a_standard_hint_follows_its_strategy, HINT,
    {"pairs, then the bomb, then the rocket",
     "{" STANDARD ",'hand':'R55B5445','last_play':'33','all':true}",
     "{'hint':[4,4],'legal_plays':[{'cards':[4,4],'indices':[5,6]},{'cards':[5,5],'indices':[1,2]},"
     "{'pattern':'bomb'},{'cards':[16,17],'pattern':'rocket','rank':16,'length':1}]}"},
    {"leads by rank and then size", "{" STANDARD ",'hand':'3444','all':true}",
     "{'legal_plays':[{'cards':[3]},{'cards':[4]},{'cards':[4,4]},{'cards':[4,4,4]},{'cards':[3,4,"
     "4,4]}]}"},
    {"nothing beats the rocket", "{" STANDARD ",'hand':'2222','last_play':'BR','all':true}",
     "{'hint':[],'legal_plays':[]}"},
    {"smart keeps a straight", "{" SMART ",'hand':'45678K','last_play':'3'}",
     "{'hint':[13],'plays_left':1}"},
    {"smart keeps a bomb", "{" SMART ",'hand':'44449','last_play':'3','all':true}",
     "{'legal_plays':[{'cards':[9],'plays_left':1},{'pattern':'bomb'},{'cards':[4]}]}"},
    {"smart goes out", "{" SMART ",'hand':'BR','last_play':'3'}",
     "{'pattern':'rocket','plays_left':0}"},
    {"smart with no play", "{" SMART ",'hand':'3','last_play':'3'}",
     "{'hint':[],'plays_left':null}"},
    /* The longest play first, 3 to J, would leave three plays. */
    {"smart splits a long run", "{" SMART ",'hand':'34567789TJ'}",
     "{'hint':[3,4,5,6,7],'plays_left':1}"},
    {"smart in the classic game", "{'strategy':'smart','hand':'3355'}",
     "{'hint':[3],'plays_left':3}"})

TEST(the_text_form_answers_with_one_line)
{
    api_request request = {.body = "14,2,4,5,7,2,5,9,7,10,11,12,12,13,14,2,10,8,7\n6,7,8,9,10\n"};
    ck_assert_str_eq(call_with(HINT, request).body, "[7, 8, 9, 10, 11]\n");
    request.body = "3\n4";
    ck_assert_str_eq(call_with(HINT, request).body, "[]\n");
    request.body = "TTJJQQKKAA9988776655\n33445566778899TTJJQQ";
    ck_assert_str_eq(call_with(HINT "?variant=standard", request).body,
                     "[5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14]\n");
}

TEST_CASES(
    a_check_gives_the_first_reason_that_holds, "/doudizhu/check",
    {"a plane with singles", "{'cards':'69KKKAAA'}",
     "{'allowed':true,'reason':null,'variant':'standard','play':"
     "{'cards':[6,9,13,13,13,14,14,14],'pattern':'plane_singles','rank':13,'length':2}}"},
    {"not held", "{'cards':'34','hand':'3'}",
     "{'allowed':false,'reason':'not_in_hand','play':null}"},
    {"no pattern", "{'cards':'34','last_play':'2'}", "{'reason':'no_pattern'}"},
    {"a pair in the classic game", "{'cards':'33','variant':'classic'}", "{'reason':'no_pattern'}"},
    {"plays as objects", "{'cards':{'cards':[3]},'last_play':{'cards':[4],'seat':2}}",
     "{'reason':'does_not_beat'}"},
    {"a pass on lead", "{'cards':[]}",
     "{'reason':'must_lead','play':{'cards':[],'pattern':'pass','rank':null,'length':null}}"},
    {"a pass", "{'cards':[],'last_play':[3]}", "{'allowed':true}"},
    {"an object with no cards", "{'cards':{}}", PROBLEM("missing_field", "/cards/cards")},
    {"cards twice", "{'cards':{'cards':[3],'cards':[4]}}",
     PROBLEM("invalid_value", "/cards/cards")},
    {"two red jokers", "{'cards':[17,17]}", PROBLEM("duplicate_card", "/cards/1")})

TEST_CASES(an_endgame_gives_its_first_winning_move, "/doudizhu/solve",
           {"won", "{'hand':'3A','opponent':'K'}",
            "{'wins':true,'best':{'cards':[14]},'winning_plays':'absent'}"},
           {"lost", "{'hand':'34','opponent':'K','all':true}",
            "{'wins':false,'best':null,'winning_plays':[]}"},
           {"won by a pass too", "{'hand':'AA','opponent':'34','last_play':'5','all':true}",
            "{'winning_plays':[{'cards':[14]},{'pattern':'pass'}]}"},
           {"a card in both hands", "{'hand':'R','opponent':['R']}",
            PROBLEM("duplicate_card", "/opponent/0")},
           {"the classic variant", "{'hand':'R','opponent':'3','variant':'classic'}",
            PROBLEM("invalid_value", "/variant")})

static bool on_the_third_question(void *questions)
{
    return ++*(int *)questions >= 3;
}

TEST(a_search_that_is_told_to_stop_is_too_hard)
{
    int questions = 0;
    api_request request = {
        .body = with_double_quotes(
            "{'hand':'33455677899TJJQKKA2B','opponent':'34456678899TTJQQKA2R','all':true}"),
    };
    api_host host = {.time_class = API_SECONDS, .stop = {on_the_third_question, &questions}};
    ck_assert_int_eq(call_on(host, "/doudizhu/solve", request).code, API_TOO_HARD);
    ck_assert_int_eq(questions, 3);
}
