/* /doudizhu/round with a room's rules. */
#include "support/call.h"

#define ROUND "/doudizhu/round"
#define HAND_0 "'cards':'33334444555566667'"
#define HAND_1 "'cards':'77788889999TTTTJJ'"
#define HAND_2 "'cards':'JJQQQQKKKKAAAA222'"
#define TABLE(a, b, c) "'players':[{" a "},{" b "},{" c "}],'kitty':'2BR'"
#define DEAL TABLE(HAND_0, HAND_1, HAND_2)
#define ROB DEAL ",'rules':{'bidding':'rob'}"
#define DOUBLING DEAL ",'rules':{'doubling':'double'}"
/* Seat 0 goes out with three bombs and the rocket, in a spring: a multiplier of 32. */
#define SPRING "'plays':['3333',[],[],'4444',[],[],'5555',[],[],'666672',[],[],'BR']"
#define SCORES(a, b, c) "{'players':[{'score':" #a "},{'score':" #b "},{'score':" #c "}]}"

TEST_CASES(
    the_bidding_follows_the_room, ROUND,
    {"any seat may bid first", "{" DEAL ",'first_bidder':2,'bids':[1,2,0]}",
     "{'landlord':0,'stake':2}"},
    {"the base times the bid", "{" DEAL ",'rules':{},'stake':50,'bids':[3]}", "{'stake':150}"},
    {"no base without rules", "{" DEAL ",'stake':50,'bids':[3]}",
     PROBLEM("invalid_value", "/stake")},
    {"a call that nobody robs", "{" ROB ",'bids':[0,1,0]}", "{'landlord':1,'multiplier':1}"},
    {"the caller may rob back", "{" ROB ",'bids':[0,1,1]}",
     "{'phase':'bidding','turn':1,'legal_bids':[0,1],'multiplier':2}"},
    {"the caller lets it go", "{" ROB ",'bids':[1,1,1,0]}", "{'landlord':2,'factors':{'robs':4}}"},
    {"three robs", "{" ROB ",'bids':[1,1,1,1],'stake':5}",
     "{'landlord':0,'stake':5,'multiplier':8}"},
    {"nobody calls", "{" ROB ",'bids':[0,0,0]}", SCORES(0, 0, 0)},
    {"a bid of 2", "{" ROB ",'bids':[2]}", PROBLEM("illegal_move", "/bids/0"), "bid 1, or 0"},
    {"the next seat doubles first", "{" DOUBLING ",'landlord':2}",
     "{'phase':'doubling','turn':0,'legal_doubles':[1,2],'legal_plays':[]}"},
    {"then the landlord leads", "{" DOUBLING ",'landlord':2,'doubles':[2,1,2]}",
     "{'phase':'play','turn':2,'multiplier':1}"},
    {"a super double", "{" DOUBLING ",'landlord':2,'doubles':[4]}",
     PROBLEM("illegal_move", "/doubles/0"), "choose 1 or 2"},
    {"a double of 3", "{" DOUBLING ",'landlord':2,'doubles':[3]}",
     PROBLEM("invalid_value", "/doubles/0")},
    {"an early double", "{" DOUBLING ",'doubles':[1]}", PROBLEM("illegal_move", "/doubles/0"),
     "turn to bid"},
    {"a fourth double", "{" DOUBLING ",'landlord':0,'doubles':[1,1,1,1]}",
     PROBLEM("illegal_move", "/doubles/3"), "turn to play"},
    {"an early play", "{" DOUBLING ",'landlord':0,'plays':['3']}",
     PROBLEM("illegal_move", "/plays/0"), "seat 1's turn to double"},
    {"a room without doubling", "{" DEAL ",'landlord':0,'doubles':[1]}",
     PROBLEM("illegal_move", "/doubles/0"), "no \"doubling\""})

#define WON(table, rest) "{" table ",'landlord':0," SPRING "," rest "}"

TEST_CASES(the_score_is_cut_to_the_cap_and_the_balances, ROUND,
           {"each peasant's own double",
            WON(DEAL, "'rules':{'doubling':'super'},'doubles':[1,4,2]"), SCORES(320, -64, -256)},
           {"the cap", WON(DEAL, "'rules':{'doubling':'super','cap':100},'doubles':[1,4,2]"),
            SCORES(164, -64, -100)},
           {"a peasant's balance", WON(TABLE(HAND_0, HAND_1 ",'balance':10", HAND_2), "'stake':1"),
            SCORES(42, -10, -32)},
           {"the landlord's, shared and rounded down",
            WON(TABLE(HAND_0 ",'balance':20", HAND_1 ",'balance':10", HAND_2), "'stake':1"),
            SCORES(19, -4, -15)},
           {"the largest shown factor",
            WON(TABLE(HAND_0 ",'shown':5", HAND_1 ",'shown':2", HAND_2), "'stake':1"),
            "{'multiplier':160,'factors':{'robs':1,'shown':5,'bombs':16,'spring':2}}"},
           {"a product beyond 64 bits",
            WON(TABLE(HAND_0 ",'shown':10,'balance':9999999999", HAND_1,
                      HAND_2 ",'balance':5000000001"),
                "'stake':1000000,'rules':{'doubling':'super'},'doubles':[4,4,4]"),
            SCORES(9999999998, -5059288536, -4940711462)})

#define ALONE(rest) "{" TABLE("", HAND_1, "") "," rest "}"

TEST_CASES(an_unknown_hand_may_play_what_some_deal_allows, ROUND,
           {"no kitty while bidding", "{'players':[{},{},{}],'bids':[1]}",
            "{'turn':1,'players':[{'cards':null,'count':17},{},{}]}"},
           {"no kitty with a landlord", "{'players':[{},{},{}],'bids':[3]}",
            PROBLEM("missing_field", "/kitty")},
           {"its turn", ALONE("'landlord':0"),
            "{'legal_plays':null,'legal_play_count':null,'players':[{'count':20},{},{}]}"},
           {"a card of the known hand", ALONE("'landlord':0,'plays':['8']"),
            PROBLEM("illegal_move", "/plays/0")},
           {"the landlord's kitty", ALONE("'landlord':0,'plays':['BR']"),
            "{'players':[{'count':18},{},{}]}"},
           {"the kitty in a peasant's hand", ALONE("'landlord':0,'plays':['3',[],'B']"),
            PROBLEM("illegal_move", "/plays/2"), "no deal of the unseen cards puts [16]"},
           {"18 cards beside the kitty",
            ALONE("'landlord':0,'plays':['333444555666',[],[],'QQKKAA']"),
            PROBLEM("illegal_move", "/plays/3")},
           {"the counter", ALONE("'landlord':0,'plays':['33'],'viewer':1"),
            "{'counter':[2,4,4,4,1,0,0,0,2,4,4,4,4,1,1]}"},
           {"a spectator",
            "{" TABLE(HAND_0 ",'shown':2", HAND_1, HAND_2) ",'landlord':0,'viewer':-1}",
            "{'legal_plays':null,'players':[{'cards':[3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,15,16,17]},"
            "{'cards':null},{'cards':null}]}"},
           {"the kitty's faces without suits, once it is needed",
            "{'players':[{},{},{}],'kitty_faces':'C3 BJ RJ','landlord':0}",
            PROBLEM("missing_field", "/kitty"), "suits"},
           {"the kitty's faces without suits, with every hand known",
            "{'players':['33334444555566667','77788889999TTTTJJ','JJQQQQKKKKAAAA222'],"
            "'kitty_faces':'C2 BJ RJ'}",
            PROBLEM("missing_field", "/kitty"), "suits"},
           {"faces without suits", "{'players':[{'faces':'C3'},{},{}]}",
            PROBLEM("missing_field", "/players/0/cards"), "suits"})

#define SUITED(plays)                                                                              \
    "{'rules':{'suits':true},'players':[{'faces':'D3H3C4C5C6C7C8C9CTCJCQCKCAC2D2H2S2'},{},{}],'"   \
    "kitty':'S3 BJ RJ','landlord':0,'plays':[" plays "],'max_plays':1}"

TEST_CASES(with_suits_only_its_holder_plays_a_card, ROUND,
           {"the first suit is suggested", SUITED(""),
            "{'legal_plays':[{'faces':['D3']}],'kitty_faces':['S3','BJ','RJ']}"},
           {"faces beside cards", SUITED("{'cards':[3],'faces':['H3']}"),
            "{'last_play':{'cards':[3],'faces':['H3']}}"},
           {"another's suit", SUITED("'C3'"), PROBLEM("illegal_move", "/plays/0"),
            "in those suits"},
           {"an unknown hand plays a known card", SUITED("'D3','C4'"),
            PROBLEM("illegal_move", "/plays/1")},
           {"no suit", SUITED("[3]"), PROBLEM("invalid_card", "/plays/0/0")},
           {"a card twice", SUITED("['D3','D3']"), PROBLEM("duplicate_card", "/plays/0/1")})

TEST(a_viewer_in_the_query_is_a_whole_number)
{
    expect_json(call(ROUND "?viewer=-1", "{" DEAL "}"), "{'players':[{'cards':null},{},{}]}");
    expect_json(call(ROUND "?viewer=x", "{" DEAL "}"), "{'code':'invalid_value'}");
}

static const struct {
    const char *label, *rules;
} rooms[] = {
    {"plain", "{}"},
    {"commercial", "{'suits':true,'bidding':'rob','doubling':'super','cap':5000}"},
    {"a wild", "{'wild':9,'doubling':'double'}"},
    {"a wild with suits and loose kickers",
     "{'wild':15,'suits':true,'kickers':'loose','bidding':'rob'}"},
    {"patterns left out", "{'without':['trio_pair','four_pairs','plane_pairs']}"},
};

static cJSON *new_round(int row, int seed)
{
    cJSON *request = call("/doudizhu/deal", format("{'seed':%d}", seed));
    cJSON_AddItemToObject(request, "rules",
                          cJSON_Duplicate(json_parse(with_double_quotes(rooms[row].rules)), true));
    cJSON_AddNumberToObject(request, "first_bidder", seed % 3);
    cJSON_AddNumberToObject(request, "stake", 15);
    cJSON_AddNumberToObject(json_at(request, "players/1"), "balance", 1 + random_below(500));
    for (const char *const *name = (const char *[]){"bids", "doubles", "plays", NULL}; *name;
         name++)
        cJSON_AddArrayToObject(request, *name);
    return request;
}

/* No card is in two places, and the counter has all that are not played. */
static void check_cards(const cJSON *reply)
{
    int held[18] = {0}, played[18] = {0};
    const char *faces = "";
    for (int part = 0; part < 2; part++)
        for (const cJSON *each = json_at(reply, part ? "plays" : "players")->child; each;
             each = each->next) {
            const cJSON *card;
            cJSON_ArrayForEach(card,
                               json_at(each, "cards"))(part ? played : held)[card->valueint]++;
            cJSON_ArrayForEach(card, json_at(each, "faces"))
            {
                REQUIRE(!strstr(faces, card->valuestring));
                faces = format("%s %s", faces, card->valuestring);
            }
        }
    for (int rank = 3; rank <= 17; rank++) {
        REQUIRE(held[rank] + played[rank] == (rank < 16 ? 4 : 1));
        REQUIRE(json_integer(reply, format("counter/%d", rank - 3)) == held[rank]);
    }
}

/* A seat that knows only its own hand is told what the full referee shows it. */
static void check_own_view(const cJSON *request, int seat)
{
    const char *target = format(ROUND "?viewer=%d", seat);
    cJSON *full = call_json(target, request);
    cJSON *blind = json_parse(until_end(cJSON_PrintUnformatted(request), cJSON_free));
    for (int other = 0; other < 3; other++) {
        if (other == seat) continue;
        for (const char *const *name = (const char *[]){"cards", "faces", NULL}; *name; name++) {
            cJSON_DeleteItemFromObject(json_at(blind, format("players/%d", other)), *name);
            cJSON *shown = json_at(full, format("players/%d", other));
            if (json_is(full, "phase", "done") && json_at(shown, *name))
                cJSON_ReplaceItemInObject(shown, *name, cJSON_CreateNull());
        }
    }
    REQUIRE(cJSON_Compare(call_json(target, blind), full, true));
}

TEST_TABLE(a_whole_round_keeps_its_cards_and_its_money, rooms)
{
    for (int seed = 1; seed <= 8; seed++) {
        cJSON *request = new_round(row, seed);
        const cJSON *reply = call_json(ROUND, request);
        while (!json_is(reply, "phase", "done")) {
            bool is_play = json_is(reply, "phase", "play");
            const char *moves = is_play                              ? "plays"
                                : json_is(reply, "phase", "bidding") ? "bids"
                                                                     : "doubles";
            const cJSON *legal = json_at(reply, format("legal_%s", moves));
            const cJSON *choice =
                cJSON_GetArrayItem(legal, random_below(cJSON_GetArraySize(legal)));
            cJSON_AddItemToArray(json_at(request, moves), cJSON_Duplicate(choice, true));
            reply = call_json(ROUND, request);
            REQUIRE(cJSON_Compare(json_at(reply, moves), json_at(request, moves), true));
            if (is_play) check_cards(reply);
            check_own_view(request, seed % 3);
        }
        int64_t sum = 0;
        for (int seat = 0; seat < 3; seat++)
            sum += json_integer(reply, format("players/%d/score", seat));
        ck_assert_int_eq(sum, 0);
    }
}
