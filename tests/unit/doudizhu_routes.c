#include "support/call.h"

#define HINT "/doudizhu/hint"
#define STANDARD "'variant':'standard'"
#define SMART STANDARD ",'strategy':'smart'"

TEST_EXAMPLES(
    a_bare_hint_answers_as_the_classic_problem, HINT,
    {"{'hand':[14,2,4,5,7,2,5,9,7,10,11,12,12,13,14,2,10,8,7],'last_play':[6,7,8,9,10]}",
     "{'hint':[7,8,9,10,11],'pattern':'straight','indices':[4,17,7,9,10],'variant':'classic',"
     "'plays_left':'absent','legal_plays':'absent'}"},
    {"{'hand':'JQKA2','last_play':'10JQKA'}", "{'hint':[11,12,13,14,15]}"},
    {"{'hand':[2,15,3,2,'2'],'last_play':'34567'}", "{'hint':[15,15,15,15],'indices':[0,1,3,4]}"},
    {"{'hand':[9,4.0],'last_play':null}", "{'hint':[4],'pattern':'single'}"},
    {"{'hand':[3],'last_play':[4]}", "{'hint':[],'pattern':'pass','indices':[]}"},
    {"\n3，5，9\r\n\r\n4,\r\n", "{'hint':[5]}"}, {"[7, 8]\n[]", "{'hint':[7]}"},
    {"{'hand':[5,5],'last_play':[3,3]}", PROBLEM("invalid_play", "/last_play"), "\"standard\""},
    {"{'hand':[5],'last_play':'23456'}", PROBLEM("invalid_play", "/last_play"), "no pattern"},
    {"{'hand':[3,16]}", PROBLEM("invalid_card", "/hand/1"), "?variant=standard"},
    {"{'hand':[3,3,3,3,3]}", PROBLEM("duplicate_card", "/hand/4")},
    {"{'hand':[]}", PROBLEM("wrong_card_count", "/hand")},
    {"{'hand':'333344445555666677778'}", PROBLEM("wrong_card_count", "/hand"), "21"},
    {"{'hand':'3,,4'}", PROBLEM("invalid_card", "/hand"), "an empty item"},
    {"{'hand':[3,3.5]}", PROBLEM("invalid_card", "/hand/1"), "3.5"},
    {"{'hand':[null]}", PROBLEM("invalid_card", "/hand/0")},
    {"{'hand':[1e999]}", PROBLEM("invalid_card", "/hand/0")},
    {"{'hand':3}", PROBLEM("invalid_value", "/hand")},
    {"{'hand':[3],'last_play':' '}", PROBLEM("invalid_value", "/last_play"), "[]"},
    {"{'hand':[3],'all':1}", PROBLEM("invalid_value", "/all")},
    {"3,4,5\n", "{'code':'missing_field'}", "line ends"},
    {"3,4,5\n3\n\n4\n", PROBLEM_ON_LINE("invalid_value", 4)},
    {"3,4,5\n\nZ", PROBLEM_ON_LINE("invalid_card", 3)})

TEST_EXAMPLES(
    a_standard_hint_follows_its_strategy, HINT,
    {"{" STANDARD ",'hand':'R55B5445','last_play':'33','all':true}",
     "{'hint':[4,4],'legal_plays':[{'cards':[4,4],'indices':[5,6]},{'cards':[5,5],'indices':[1,2]},"
     "{'pattern':'bomb'},{'cards':[16,17],'pattern':'rocket','rank':16,'length':1}]}"},
    {"{" STANDARD ",'hand':'3444','all':true}",
     "{'legal_plays':[{'cards':[3]},{'cards':[4]},{'cards':[4,4]},{'cards':[4,4,4]},{'cards':[3,4,"
     "4,4]}]}"},
    {"{" STANDARD ",'hand':'2222','last_play':'BR','all':true}", "{'hint':[],'legal_plays':[]}"},
    {"{" SMART ",'hand':'45678K','last_play':'3'}", "{'hint':[13],'plays_left':1}"},
    {"{" SMART ",'hand':'44449','last_play':'3','all':true}",
     "{'legal_plays':[{'cards':[9],'plays_left':1},{'pattern':'bomb'},{'cards':[4]}]}"},
    {"{" SMART ",'hand':'BR','last_play':'3'}", "{'pattern':'rocket','plays_left':0}"},
    {"{" SMART ",'hand':'3','last_play':'3'}", "{'hint':[],'plays_left':null}"},
    /* The longest play first, 3 to J, would leave three plays. */
    {"{" SMART ",'hand':'34567789TJ'}", "{'hint':[3,4,5,6,7],'plays_left':1}"},
    {"{'strategy':'smart','hand':'3355'}", "{'hint':[3],'plays_left':3}"})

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

TEST_EXAMPLES(
    a_check_gives_the_first_reason_that_holds, "/doudizhu/check",
    {"{'cards':'69KKKAAA'}",
     "{'allowed':true,'reason':null,'variant':'standard','play':"
     "{'cards':[6,9,13,13,13,14,14,14],'pattern':'plane_singles','rank':13,'length':2}}"},
    {"{'cards':'34','hand':'3'}", "{'allowed':false,'reason':'not_in_hand','play':null}"},
    {"{'cards':'34','last_play':'2'}", "{'reason':'no_pattern'}"},
    {"{'cards':'33','variant':'classic'}", "{'reason':'no_pattern'}"},
    {"{'cards':{'cards':[3],'new':1},'last_play':{'cards':[4],'pattern':'?'}}",
     "{'reason':'does_not_beat'}"},
    {"{'cards':[]}",
     "{'reason':'must_lead','play':{'cards':[],'pattern':'pass','rank':null,'length':null}}"},
    {"{'cards':[],'last_play':[3]}", "{'allowed':true}"},
    {"{'cards':{}}", PROBLEM("missing_field", "/cards/cards")},
    {"{'cards':{'cards':[3],'cards':[4]}}", PROBLEM("invalid_value", "/cards/cards")},
    {"{'cards':[17,17]}", PROBLEM("duplicate_card", "/cards/1")})

TEST_EXAMPLES(an_endgame_gives_its_first_winning_move, "/doudizhu/solve",
              {"{'hand':'3A','opponent':'K'}",
               "{'wins':true,'best':{'cards':[14]},'winning_plays':'absent'}"},
              {"{'hand':'34','opponent':'K','all':true}",
               "{'wins':false,'best':null,'winning_plays':[]}"},
              {"{'hand':'AA','opponent':'34','last_play':'5','all':true}",
               "{'winning_plays':[{'cards':[14]},{'pattern':'pass'}]}"},
              {"{'hand':'R','opponent':['R']}", PROBLEM("duplicate_card", "/opponent/0")},
              {"{'hand':'R','opponent':'3','variant':'classic'}",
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
    api_host host = {.pace = API_SECONDS, .stop = {on_the_third_question, &questions}};
    ck_assert_int_eq(call_on(host, "/doudizhu/solve", request).code, API_TOO_HARD);
    ck_assert_int_eq(questions, 3);
}
