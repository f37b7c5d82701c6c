#include "api/blackjack/fields.h"
#include "support/call.h"

#define ROUND "/blackjack/round"

/* One player. The deck runs: player, upcard, player, hole card, and then the draws. */
#define GAME(bet, deck, actions, rules)                                                            \
    "{'players':[{'bet':" #bet "}],'deck':'" deck "','actions':'" actions "','rules':{" rules "}}"
#define NET(net) "{'phase':'done','turn':null,'legal_actions':[],'players':[{'net':" #net "}]}"

TEST_CASES(money_is_whole_and_rounded_down, ROUND, {"3:2", GAME(10, "A 9 K 9", "", ""), NET(15)},
           {"3:2 on an odd bet", GAME(5, "A 9 K 9", "", ""), NET(7)},
           {"6:5", GAME(9, "A 9 K 9", "", "'blackjack_pays':'6:5'"), NET(10)},
           {"1:1", GAME(9, "A 9 K 9", "", "'blackjack_pays':'1:1'"), NET(9)},
           {"21 after a split is no blackjack", GAME(10, "A 10 A 9 K 9", "split", ""), NET(20)},
           {"insurance wins", GAME(10, "10 A 9 K", "insure", ""), NET(0)},
           {"insurance of an odd bet", GAME(11, "10 A 9 K", "insure", ""), NET(-1)},
           {"insurance loses", GAME(10, "10 A 9 7", "insure stand", ""), NET(5)},
           {"an insured blackjack", GAME(10, "A A K K", "insure", ""), NET(10)},
           {"a bet of 1 cannot be insured", GAME(1, "10 A 9 K", "", ""), NET(-1)},
           {"a double", GAME(10, "6 9 5 9 K", "DOUBLE", ""), NET(20)},
           {"surrender of an odd bet", GAME(5, "10 10 6 9", "surrender", "'surrender':'late'"),
            "{'players':[{'hands':[{'surrendered':true,'outcome':'surrender','net':-3}]}]}"},
           {"with no hole card a blackjack takes a double",
            GAME(10, "6 10 5 K A", "double", "'hole_card':false"), NET(-20)},
           {"and a surrendered bet",
            GAME(10, "10 10 6 A", "surrender", "'hole_card':false,'surrender':'late'"), NET(-10)},
           {"and pushes with a blackjack", GAME(10, "A 10 K A", "", "'hole_card':false"), NET(0)})

TEST_CASES(
    the_table_rules_decide_what_is_legal, ROUND,
    {"insurance under an ace", GAME(10, "8 A 8 K", "", ""),
     "{'phase':'insurance','legal_actions':['insure','decline'],'croupier':{'cards':['A'],"
     "'total':11,'blackjack':false},'cards_used':4}"},
    {"no insurance", GAME(10, "8 A 8 K", "", "'insurance':false"), NET(-10)},
    {"any two tens split", GAME(10, "K 6 10 5", "", "'surrender':'late'"),
     "{'legal_actions':['hit','stand','double','split','surrender']}"},
    {"a nine doubles on 9-11", GAME(10, "4 6 5 5", "", "'double_on':'9-11'"),
     "{'legal_actions':['hit','stand','double']}"},
    {"but not on 10-11", GAME(10, "4 6 5 5", "", "'double_on':'10-11'"),
     "{'legal_actions':['hit','stand']}"},
    {"no double and no split", GAME(10, "5 6 5 5", "", "'double_on':'none','max_hands':1"),
     "{'legal_actions':['hit','stand']}"},
    {"no double after a split",
     GAME(10, "8h 6 8s 5 3", "split", "'double_after_split':false,'surrender':'late'"),
     "{'legal_actions':['hit','stand'],'players':[{'hands':[{'cards':['8h','3']},{'cards':['8s']}]}"
     "]}"},
    {"a second split", GAME(10, "8h 6 8s 5 8d 2", "split split", ""),
     "{'players':[{'hands':[{'cards':['8h','2']},{'cards':['8d']},{'cards':['8s']}]}]}"},
    {"split aces take one card", GAME(10, "A 10 A 9 A 2", "split", ""), NET(-20)},
    {"aces split again", GAME(10, "A 10 A 9 A 2", "split", "'resplit_aces':true"),
     "{'legal_actions':['stand','split']}"},
    {"the croupier does not draw against a bust hand", GAME(10, "10 6 6 5 K 9", "hit", ""),
     "{'croupier':{'cards':['6','5']},'cards_used':5}"},
    {"the croupier hits soft 17", GAME(10, "10 10 8 6 A 4", "stand", "'hit_soft_17':true"),
     NET(10)})

TEST_CASES(a_bad_round_is_refused_at_its_place, ROUND,
           {"a bet of 0", GAME(0, "2 3 4 5", "", ""), PROBLEM("invalid_value", "/players/0/bet")},
           {"too high a bet", GAME(1000000000001, "2 3 4 5", "", ""),
            PROBLEM("invalid_value", "/players/0/bet")},
           {"a fractional bet", GAME(1.5, "2 3 4 5", "", ""),
            PROBLEM("invalid_value", "/players/0/bet"), "whole"},
           {"an unknown action", GAME(1, "2 3 4 5", "fold", ""),
            PROBLEM("invalid_value", "/actions"), "\"fold\""},
           {"a split of no pair", GAME(1, "2 3 4 5", "split", ""),
            PROBLEM("illegal_move", "/actions"), "hit, stand, double"},
           {"an action after the end", GAME(1, "A 3 K 5", "hit", ""),
            PROBLEM("illegal_move", "/actions"), "ended"},
           {"no card to deal", GAME(1, "2 3 4", "", ""), PROBLEM("deck_exhausted", "/deck")},
           {"no card to hit", GAME(1, "2 3 4 5", "hit stand", ""),
            PROBLEM("deck_exhausted", "/deck"), "card 5"},
           {"no card after a split", GAME(1, "2 3 2 5", "split", ""),
            PROBLEM("deck_exhausted", "/deck")},
           {"no card for the croupier", GAME(1, "2 3 4 5", "stand", ""),
            PROBLEM("deck_exhausted", "/deck")},
           {"no deck", "{'players':[{'bet':1}]}", PROBLEM("missing_field", "/deck")})

TEST(the_largest_win_prints_exactly)
{
    const char *body = GAME(999999999999, "8 9 8 9 8 8 3 K 3 K 3 K 3 K",
                            "split split split double double double double", "");
    api_reply reply = call_with(ROUND, (api_request){.body = with_double_quotes(body)});
    expect_part(reply.body, "\"net\":7999999999992}");
}

static const char *random_switch(void)
{
    return random_below(2) ? "true" : "false";
}

static cJSON *random_request(void)
{
    const char *players = "{'bet':7}";
    for (int i = random_below(7); i > 0; i--)
        players = format("%s,{'bet':%d}", players, 1 + random_below(40));
    char deck[201] = "";
    for (int i = 0; i < 200; i++) deck[i] = "AA88TK5A8"[random_below(9)]; /* rich in splits */
    return json_parse(with_double_quotes(
        format("{'players':[%s],'deck':'%s','actions':[],'rules':{'hole_card':%s,'resplit_aces':%s,"
               "'surrender':'late'}}",
               players, deck, random_switch(), random_switch())));
}

static void check_sums(const cJSON *reply)
{
    int cards = cJSON_GetArraySize(json_at(reply, "croupier/cards"));
    bool insured = cJSON_IsTrue(json_at(reply, "croupier/blackjack"));
    for (const cJSON *player = json_at(reply, "players")->child; player; player = player->next) {
        int64_t net = json_integer(player, "insurance") * (insured ? 2 : -1);
        for (const cJSON *hand = json_at(player, "hands")->child; hand; hand = hand->next) {
            int64_t bet = json_integer(hand, "bet");
            int64_t due = cJSON_IsTrue(json_at(hand, "blackjack")) ? bet * 3 / 2 : bet;
            if (json_is(hand, "outcome", "lose")) due = -bet;
            if (json_is(hand, "outcome", "push")) due = 0;
            if (json_is(hand, "outcome", "surrender")) due = -((bet + 1) / 2);
            REQUIRE(json_integer(hand, "net") == due);
            net += due;
            cards += cJSON_GetArraySize(json_at(hand, "cards"));
        }
        REQUIRE(json_integer(player, "net") == net);
    }
    REQUIRE(json_integer(reply, "cards_used") == cards);
}

TEST(a_whole_game_accepts_exactly_the_listed_actions)
{
    for (int game = 0; game < 100; game++) {
        cJSON *request = random_request();
        for (;;) {
            const cJSON *reply = call_json(ROUND, request);
            const cJSON *legal = json_at(reply, "legal_actions");
            const cJSON *listed = legal->child;
            for (const char *const *action = blackjack_actions; *action; action++) {
                bool is_listed = listed && strcmp(listed->valuestring, *action) == 0;
                REQUIRE(accepts_move(ROUND, request, "actions", cJSON_CreateString(*action)) ==
                        is_listed);
                if (is_listed) listed = listed->next;
            }
            if (json_is(reply, "phase", "done")) {
                check_sums(reply);
                break;
            }
            REQUIRE(cJSON_GetArraySize(json_at(reply, "croupier/cards")) == 1);
            const cJSON *choice =
                cJSON_GetArrayItem(legal, random_below(cJSON_GetArraySize(legal)));
            cJSON_AddItemToArray(json_at(request, "actions"), cJSON_Duplicate(choice, true));
        }
    }
}

#define TWO_PLAYERS(actions)                                                                       \
    "{'players':[{'bet':2},{'bet':2}],'deck':'8 10 9 8 6 8 K 2 3','actions':[" actions "]}"
#define STAND_0 "{'player':0,'action':'stand'}"

TEST_CASES(an_action_may_name_its_player_and_hand, ROUND,
           {"the player on turn", TWO_PLAYERS(STAND_0), "{'turn':{'player':1}}"},
           {"beside bare actions", TWO_PLAYERS("'stand',{'player':1,'action':'STAND'}"),
            "{'phase':'done'}"},
           {"an event", TWO_PLAYERS("{'type':'action','player':0,'hand':0,'action':'hit'}"),
            "{'turn':{'player':1}}"},
           {"a double tap", TWO_PLAYERS(STAND_0 "," STAND_0), PROBLEM("illegal_move", "/actions/1"),
            "hand 0 of player 1"},
           {"a later hand", TWO_PLAYERS("'split'," STAND_0 "," STAND_0), "{'turn':{'player':1}}"},
           {"a hand that has ended",
            TWO_PLAYERS("'split','stand',{'player':0,'hand':0,'action':'stand'}"),
            PROBLEM("illegal_move", "/actions/2"), "hand 1 of player 0"},
           {"after the end", TWO_PLAYERS("'stand','stand'," STAND_0),
            PROBLEM("illegal_move", "/actions/2"), "ended after 2"},
           {"no player", TWO_PLAYERS("{'player':null,'action':'hit'}"),
            PROBLEM("missing_field", "/actions/0/player")},
           {"no action", TWO_PLAYERS("{'player':0}"),
            PROBLEM("missing_field", "/actions/0/action")},
           {"an unknown action", TWO_PLAYERS("{'player':0,'action':'twist'}"),
            PROBLEM("invalid_value", "/actions/0/action")},
           {"another field", TWO_PLAYERS("{'seat':0,'action':'hit'}"),
            PROBLEM("unknown_field", "/actions/0/seat")},
           {"another event", TWO_PLAYERS("{'type':'card','player':0,'hand':0,'card':'8'}"),
            PROBLEM("invalid_value", "/actions/0/type")})
