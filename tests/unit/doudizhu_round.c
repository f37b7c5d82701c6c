#include "support/call.h"

#define ROUND "/doudizhu/round"
#define PLAYERS "'players':['33334444555566667',{'cards':'77788889999TTTTJJ'},'JJQQQQKKKKAAAA222']"
#define DEAL PLAYERS ",'kitty':'2BR'"
#define LANDLORD_0 DEAL ",'landlord':0"

TEST_CASES(the_highest_bidder_takes_the_kitty_and_leads, ROUND,
           {"no bid yet", "{" DEAL "}",
            "{'phase':'bidding','turn':0,'legal_bids':[0,1,2,3],'legal_plays':[],"
            "'landlord':null,'stake':null,'kitty':null,'multiplier':1}"},
           {"one bid", "{" DEAL ",'bids':[2],'viewer':0}",
            "{'turn':1,'legal_bids':[0,3],'legal_plays':[],'stake':null}"},
           {"all have bid", "{" DEAL ",'bids':[1,2,0]}",
            "{'phase':'play','turn':1,'landlord':1,'stake':2,'kitty':[15,16,17],"
            "'players':[{'count':17},{'count':20,'score':null},{'count':17}],'last_play':null}"},
           {"a three ends the bidding", "{" DEAL ",'bids':[3]}", "{'landlord':0,'legal_bids':[]}"},
           {"all pass", "{" DEAL ",'bids':[0,0,0]}",
            "{'phase':'done','turn':null,'landlord':null,'winner':null,"
            "'players':[{'score':0},{'score':0},{'score':0}]}"})

TEST_CASES(
    bombs_and_springs_double_the_score, ROUND,
    {"one pass", "{" LANDLORD_0 ",'plays':['7',[]]}",
     "{'turn':2,'last_player':0,'last_play':{'cards':[7]}}"},
    {"two passes end the trick", "{" LANDLORD_0 ",'plays':['7',[],[]]}",
     "{'turn':0,'last_player':null,'last_play':null}"},
    {"the landlord's spring",
     "{" LANDLORD_0
     ",'stake':1000000,'plays':['3333',[],[],'4444',[],[],'5555',[],[],'666672',[],[],'BR']}",
     "{'phase':'done','winner':'landlord','spring':true,'multiplier':32,'last_play':{'pattern':'"
     "rocket'},"
     "'players':[{'score':64000000},{'score':-32000000},{'score':-32000000}]}"},
    {"the peasants' spring",
     "{" LANDLORD_0 ",'plays':['7',[],'2',[],[],'QQQQJJ',[],[],'KKKK22',[],[],'AAAA']}",
     "{'winner':'peasants','spring':true,'multiplier':4,'players':[{'score':-8},{'score':4},{'"
     "score':4}]}"},
    {"no spring after two plays by the landlord",
     "{" LANDLORD_0 ",'plays':['3',[],[],'7',[],'2',[],[],'QQQQJJ',[],[],'KKKK22',[],[],'AAAA']}",
     "{'winner':'peasants','spring':false,'multiplier':2}"})

TEST_CASES(an_illegal_move_says_whose_turn_it_was_and_why, ROUND,
           {"a low bid", "{" DEAL ",'bids':[2,1]}", PROBLEM("illegal_move", "/bids/1"),
            "seat 1's turn, and 1 is not above"},
           {"a bid after the end", "{" DEAL ",'bids':[3,0]}", PROBLEM("illegal_move", "/bids/1"),
            "ended"},
           {"a play during the bidding", "{" DEAL ",'bids':[1],'plays':[[3]]}",
            PROBLEM("illegal_move", "/plays/0"), "seat 1's turn to bid"},
           {"a play after all passed", "{" DEAL ",'bids':[0,0,0],'plays':[[3]]}",
            PROBLEM("illegal_move", "/plays/0"), "ended"},
           {"a pass on lead", "{" LANDLORD_0 ",'plays':[[]]}", PROBLEM("illegal_move", "/plays/0"),
            "seat 0's turn to lead"},
           {"a card not held", "{" LANDLORD_0 ",'plays':[[8]]}",
            PROBLEM("illegal_move", "/plays/0"), "not in that hand"},
           {"no pattern", "{" LANDLORD_0 ",'plays':['34']}", PROBLEM("illegal_move", "/plays/0"),
            "no pattern"},
           {"too low a play", "{" LANDLORD_0 ",'plays':['7','7']}",
            PROBLEM("illegal_move", "/plays/1"), "does not beat seat 0's single"})

TEST_CASES(
    a_bad_round_is_refused_at_its_place, ROUND,
    {"four players", "{'players':[[],[],[],[]],'kitty':'2BR'}",
     PROBLEM("invalid_value", "/players"), "not 4"},
    {"no kitty", "{" PLAYERS "}", PROBLEM("missing_field", "/kitty")},
    {"a short kitty", "{" PLAYERS ",'kitty':'BR'}", PROBLEM("wrong_card_count", "/kitty")},
    {"a fifth three", "{" PLAYERS ",'kitty':[16,17,3]}", PROBLEM("duplicate_card", "/kitty/2")},
    {"a bid of four", "{" DEAL ",'bids':[4]}", PROBLEM("invalid_value", "/bids/0")},
    {"a stake alone", "{" DEAL ",'stake':2}", PROBLEM("missing_field", "/landlord")},
    {"a landlord and bids", "{" LANDLORD_0 ",'bids':[3]}", PROBLEM("invalid_value", "/landlord")},
    {"plays as a string", "{" LANDLORD_0 ",'plays':'3'}", PROBLEM("invalid_value", "/plays")},
    {"a fourth viewer", "{" DEAL ",'viewer':3}", PROBLEM("invalid_value", "/viewer")})

static cJSON *random_request(void)
{
    uint8_t deck[] = "3333444455556666777788889999TTTTJJJJQQQQKKKKAAAA2222BR";
    shuffle(deck, 54);
    return json_parse(with_double_quotes(
        format("{'players':['%.17s','%.17s','%.17s'],'kitty':'%s','bids':[0,%d,3],'plays':[]}",
               deck, deck + 17, deck + 34, deck + 51, random_below(3))));
}

static void check_moves(cJSON *request, const cJSON *reply)
{
    const cJSON *legal = json_at(reply, "legal_plays");
    for (const cJSON *play = legal->child; play; play = play->next)
        REQUIRE(accepts_move(ROUND, request, "plays", cJSON_Duplicate(play, true)));
    for (int trial = 0; trial < 10; trial++) {
        int rank = 3 + random_below(12);
        int ranks[] = {rank, rank + random_below(2), rank + 1};
        cJSON *cards = cJSON_CreateIntArray(ranks, random_below(4));
        bool listed = false;
        for (const cJSON *play = legal->child; play; play = play->next)
            listed |= cJSON_Compare(json_at(play, "cards"), cards, true);
        REQUIRE(accepts_move(ROUND, request, "plays", cards) == listed);
    }
}

static void check_cards(const cJSON *reply)
{
    int counts[18] = {0};
    for (int part = 0; part < 2; part++)
        for (const cJSON *each = json_at(reply, part ? "plays" : "players")->child; each;
             each = each->next)
            for (const cJSON *card = json_at(each, "cards")->child; card; card = card->next)
                counts[card->valueint]++;
    for (int rank = 3; rank <= 17; rank++) REQUIRE(counts[rank] == (rank < 16 ? 4 : 1));
}

/* A viewer's reply is the whole one, less the other hands and their moves, and with a counter of
 * its own. */
static void check_view(const cJSON *request, cJSON *reply, int viewer)
{
    for (int seat = 0; seat < 3 && json_is(reply, "phase", "play"); seat++) {
        if (seat == viewer) continue;
        cJSON_ReplaceItemInObject(json_at(reply, format("players/%d", seat)), "cards",
                                  cJSON_CreateNull());
        if (json_integer(reply, "turn") == seat) {
            cJSON_ReplaceItemInObject(reply, "legal_plays", cJSON_CreateNull());
            cJSON_ReplaceItemInObject(reply, "legal_play_count", cJSON_CreateNull());
        }
    }
    cJSON *view = call_json(format(ROUND "?viewer=%d", viewer), request);
    cJSON_DeleteItemFromObject(view, "counter");
    cJSON_DeleteItemFromObject(reply, "counter");
    REQUIRE(cJSON_Compare(view, reply, true));
}

TEST(a_whole_game_accepts_exactly_the_listed_plays)
{
    for (int game = 0; game < 6; game++) {
        cJSON *request = random_request();
        for (;;) {
            const cJSON *reply = call_json(ROUND, request);
            check_moves(request, reply);
            check_cards(reply);
            check_view(request, call_json(ROUND, request), game % 3);
            if (json_is(reply, "phase", "done")) {
                int64_t peasant = json_integer(reply, "players/0/score");
                ck_assert_int_eq(peasant, json_integer(reply, "multiplier") *
                                              (json_is(reply, "winner", "peasants") ? 3 : -3));
                ck_assert_int_eq(peasant + json_integer(reply, "players/1/score") +
                                     json_integer(reply, "players/2/score"),
                                 0);
                break;
            }
            const cJSON *legal = json_at(reply, "legal_plays");
            const cJSON *choice =
                cJSON_GetArrayItem(legal, random_below(cJSON_GetArraySize(legal)));
            cJSON_AddItemToArray(json_at(request, "plays"), cJSON_Duplicate(choice, true));
        }
    }
}
