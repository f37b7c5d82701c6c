/* A play as an object: its fields in a request, and its `faces` in a hint or a check. */
#include "support/call.h"

#define ROUND "/doudizhu/round"
#define CHECK "/doudizhu/check"
#define HINT "/doudizhu/hint"
#define OTHERS "'77788889999TTTTJJ','JJQQQQKKKKAAAA222'],'kitty':'2BR'"
#define PLAYS(plays) "{'players':['33334444555566667'," OTHERS ",'landlord':0,'plays':[" plays "]}"
#define PASS_1 "{'seat':1,'cards':[]}"
#define SUITS "'rules':{'suits':true}"
#define WILD_Q(play) "{'rules':{'wild':12},'cards':{" play "}}"
#define NO_PATTERN "{'reason':'no_pattern','play':null}"

TEST_CASES(a_play_may_name_its_seat, ROUND,
           {"the seats on turn", PLAYS("{'seat':0,'cards':[3]}," PASS_1), "{'turn':2}"},
           {"a pass sent twice", PLAYS("[3]," PASS_1 "," PASS_1),
            PROBLEM("illegal_move", "/plays/2"), "seat 2's turn"},
           {"no such seat", PLAYS("{'seat':3,'cards':[3]}"),
            PROBLEM("invalid_value", "/plays/0/seat")},
           {"another name for it", PLAYS("{'player':1,'cards':[3]}"),
            PROBLEM("unknown_field", "/plays/0/player"), "seat"},
           {"a hinted play", PLAYS("{'cards':[3],'indices':[0],'plays_left':4}"), "{'turn':1}"},
           {"a false declaration", PLAYS("{'cards':'3333','pattern':'pair'}"),
            PROBLEM("illegal_move", "/plays/0"), "it is a bomb"})

TEST_CASES(a_play_declares_its_reading_under_any_rules, CHECK,
           {"a true one",
            "{'cards':{'cards':'34567','pattern':'straight','rank':3,'length':5,'wilds_as':[]}}",
            "{'allowed':true}"},
           {"the pattern", "{'cards':{'cards':'7777','pattern':'pair'}}", NO_PATTERN},
           {"the rank", "{'variant':'classic','cards':{'cards':'7','rank':8}}", NO_PATTERN},
           {"the length", "{'cards':{'cards':'34567','length':6}}", NO_PATTERN},
           {"wilds where there are none", "{'cards':{'cards':'77','wilds_as':[7]}}", NO_PATTERN},
           {"a pass has no length", "{'cards':{'cards':[],'length':1},'last_play':[3]}",
            NO_PATTERN},
           {"the play to beat", "{'cards':[9],'last_play':{'cards':[3],'rank':4}}",
            PROBLEM("invalid_play", "/last_play")},
           {"the lower end", WILD_Q("'cards':'789TQ','wilds_as':[6]"), "{'readings':[{'rank':6}]}"},
           {"neither end", WILD_Q("'cards':'789TQ','wilds_as':[14]"), NO_PATTERN},
           {"any kicker", WILD_Q("'cards':'777Q','wilds_as':[3]"),
            "{'readings':[{'pattern':'trio_single'}]}"},
           {"but no joker", WILD_Q("'cards':'777Q','wilds_as':[16]"), NO_PATTERN},
           {"too few ranks", WILD_Q("'cards':'777Q','wilds_as':[]"), NO_PATTERN},
           {"wilds alone are themselves", WILD_Q("'cards':'QQ','wilds_as':[15,15]"), NO_PATTERN},
           {"a misspelt field", WILD_Q("'cards':'777Q','wild_as':[3]"),
            PROBLEM("unknown_field", "/cards/wild_as")})

#define FIRST_PLAYER(fields) "{'players':[{" fields "},{},{}]}"

TEST_CASES(cards_and_faces_must_agree, ROUND,
           {"a play", PLAYS("{'cards':[17],'faces':['C4']}"),
            PROBLEM("invalid_value", "/plays/0/faces")},
           {"a pass", PLAYS("[3],{'cards':[],'faces':['C8']}"),
            PROBLEM("invalid_value", "/plays/1/faces")},
           {"two suits", PLAYS("{'cards':['S4'],'faces':['C4']}"),
            PROBLEM("invalid_value", "/plays/0/faces")},
           {"any order", PLAYS("{'cards':'4 S3 3 3','faces':'C3 D3 S3 C4'}"), "{'turn':1}"},
           {"faces alone need suits", PLAYS("{'faces':['C4']}"),
            PROBLEM("missing_field", "/plays/0/cards"), "suits"},
           {"a hand", FIRST_PLAYER("'cards':'33334444555566667','faces':'C3'"),
            PROBLEM("invalid_value", "/players/0/faces")},
           {"the kitty", "{'players':[{},{},{}],'kitty':'2BR','kitty_faces':'C3 BJ RJ'}",
            PROBLEM("invalid_value", "/kitty_faces")},
           {"with suits", "{" SUITS ",'players':[{},{},{}],'kitty':'2BR','kitty_faces':'C3 BJ RJ'}",
            PROBLEM("invalid_value", "/kitty_faces")})

TEST_CASES(
    a_hint_has_the_faces_at_its_indices, HINT,
    {"each play", "{" SUITS ",'hand':'S9 RJ C9','last_play':{'faces':['C4']},'all':true}",
     "{'play':{'faces':['S9']},'legal_plays':[{'faces':['S9'],'indices':[0]},{'faces':['RJ']}]}"},
    {"a pass", "{" SUITS ",'hand':'S3','last_play':[4]}", "{'play':{'faces':[]}}"},
    {"a card with no suit", "{" SUITS ",'hand':'S3 4'}", "{'play':{'faces':'absent'}}"},
    {"a room with none", "{'rules':{},'hand':'S3'}", "{'play':{'faces':'absent'}}"},
    {"a card twice", "{" SUITS ",'hand':['S3','S3']}", PROBLEM("duplicate_card", "/hand/1")})

TEST_CASES(
    a_check_keeps_the_selected_faces, CHECK,
    {"each reading", "{'rules':{'suits':true,'wild':12},'cards':'S7 HQ C7 D7'}",
     "{'play':{'faces':['C7','D7','S7','HQ']},'readings':[{},{'faces':['C7','D7','S7','HQ']}]}"},
    {"from an object", "{" SUITS ",'cards':{'cards':[7],'faces':['H7']},'hand':'77'}",
     "{'allowed':true,'play':{'faces':['H7']}}"},
    {"numbers", "{" SUITS ",'cards':[7]}", "{'play':{'faces':'absent'}}"},
    {"another's card", "{" SUITS ",'cards':'S7','hand':'C7'}", "{'reason':'not_in_hand'}"})

TEST(legal_plays_are_whole_unless_they_are_cut)
{
    const cJSON *reply = call(
        ROUND,
        "{'rules':{'wild':14},'landlord':0,'kitty':'AAR','players':['34567788899TJQKAA',{},{}]}");
    ck_assert_int_gt(json_integer(reply, "legal_play_count"), 520);
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "legal_plays")),
                     json_integer(reply, "legal_play_count"));
}
