/* The bridge bot's route. bridge_play.c tests how it plays. */
#include "rules/bridge/bridge.h"
#include "support/call.h"
#include "support/samples.h"

#define BOT "/bridge/bot"
#define DEALT "'pbn':'" ORDERLY_DEAL "'"
#define NORTH "AK4.KQ7.K84.J952"
#define EAST "QJ9.T85.QT62.K83"
#define SOUTH "T73.AJ4.AJ5.QT76"
#define IN_3NT "'contract':'3NT','declarer':'N'"
#define DUMMYS_TURN "{'pbn':'N:" NORTH " - " SOUTH " -'," IN_3NT ",'play':'D2'"

TEST_CASES(the_bot_moves_for_the_seat_on_turn, BOT,
           {"a call", "{'pbn':'N:AKJ54.K87.Q8.952 - - -'}",
            "{'seat':'N','call':'1S','card':null,'level':'normal','meanings':'absent',"
            "'options':'absent','meaning':{'spades':[5,13],'forcing':false,'alert':false}}"},
           {"the opening lead", "{'pbn':'N:- " EAST " - -'," IN_3NT ",'level':'strong'}",
            "{'seat':'E','call':null,'level':'strong','meaning':null}"},
           {"dummy's card", DUMMYS_TURN ",'viewer':'N'}", "{'seat':'S','call':null}"})

TEST_CASES(all_adds_meanings_and_options, BOT,
           {"in the auction", "{" DEALT ",'auction':'1S p 7S','all':true}",
            "{'meanings':[{'spades':[5,13]},{'alert':false},null],"
            "'options':[{'call':'Pass'},{'call':'X'},{'call':'7NT'}]}"},
           {"in the play", "{" DEALT ",'auction':'1S p p p','all':true}",
            "{'meanings':[{'spades':[5,13]},{},{},{}],'options':[]}"},
           {"with no auction", DUMMYS_TURN ",'all':true}", "{'meanings':[],'options':[]}"})

TEST_CASES(a_request_that_allows_no_move_is_refused, BOT,
           {"no hands", "{}", PROBLEM("missing_field", "/hands"), "North's hand"},
           {"another's hand", "{'pbn':'N:" NORTH " - - -','auction':'1NT'}",
            PROBLEM("missing_field", "/pbn"), "East's hand"},
           {"no dummy", "{'pbn':'N:" NORTH " - - -'," IN_3NT ",'play':'D2'}",
            PROBLEM("missing_field", "/pbn"), "it is dummy"},
           {"dummy without declarer", "{'pbn':'N:- - " SOUTH " -'," IN_3NT ",'play':'D2'}",
            PROBLEM("missing_field", "/pbn"), "North's hand"},
           {"passed out", "{" DEALT ",'auction':'p p p p','play':[]}",
            PROBLEM("invalid_value", "/auction"), "finished"},
           {"no contract", "{" DEALT ",'contract':'Pass'}", PROBLEM("invalid_value", "/contract")},
           {"claimed", "{" DEALT "," IN_3NT ",'claim':9}", PROBLEM("invalid_value", "/claim")},
           {"an illegal move", "{" DEALT ",'auction':'X'}", PROBLEM("illegal_move", "/auction")},
           {"an unknown level", "{" DEALT ",'level':'hard'}", PROBLEM("invalid_value", "/level"),
            "strong"},
           {"a bad seed", "{" DEALT ",'seed':-1}", PROBLEM("invalid_value", "/seed")},
           {"no boolean", "{" DEALT ",'all':1}", PROBLEM("invalid_value", "/all")},
           {"an unknown field", "{" DEALT ",'hand':[]}", PROBLEM("unknown_field", "/hand")})

static cJSON *ask_on(api_host host, const char *body)
{
    return json_parse(call_on(host, BOT, (api_request){.body = with_double_quotes(body)}).body);
}

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(with_no_time_at_all_it_plays_by_heuristics)
{
    api_host host = usual_host();
    host.stop.is_requested = at_once;
    const cJSON *easy = call(BOT, DUMMYS_TURN ",'level':'easy'}");
    ck_assert(
        cJSON_Compare(json_at(ask_on(host, DUMMYS_TURN "}"), "card"), json_at(easy, "card"), true));
}

static bool when_used_up(void *polls)
{
    return --*(int *)polls < 0;
}

/* However few deals are solved, the cards that did best on them decide. So somewhere between no
 * time and enough, the choice is no longer that of the heuristics. */
TEST(out_of_time_it_plays_the_best_card_found_so_far)
{
    bool has_differed = false;
    for (int seed = 0; seed < 20 && !has_differed; seed++) {
        const char *body = format(DUMMYS_TURN ",'seed':%d}", seed);
        api_host host = usual_host();
        int polls = 0;
        host.stop = (cr_stop){when_used_up, &polls};
        const cJSON *unsearched = json_at(ask_on(host, body), "card");
        polls = 8 + seed;
        const cJSON *card = json_at(ask_on(host, body), "card");
        ck_assert_ptr_nonnull(card);
        has_differed = polls < 0 && !cJSON_Compare(card, unsearched, true);
    }
    ck_assert(has_differed);
}

/* The request with only the hands that the actor sees. */
static cJSON *own_view(const cJSON *request, const cJSON *state)
{
    cJSON *view = until_end(cJSON_Duplicate(request, true), (void (*)(void *))cJSON_Delete);
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        const char *name = cr_seat_name(seat);
        bool is_down = json_at(request, "play/0") && json_is(state, "dummy", name);
        if (!is_down && !json_is(state, "actor", name))
            cJSON_DeleteItemFromObject(json_at(view, "hands"), name);
    }
    return view;
}

static cJSON *random_board(const char *level)
{
    cJSON *request = json_parse(with_double_quotes(
        format("{'hands':{'N':[],'E':[],'S':[],'W':[]},'auction':['1C'],'play':[],'level':'%s',"
               "'seed':%d}",
               level, random_below(1000))));
    cr_bridge_card deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++) deck[i] = cr_bridge_card_of(i % 4, 2 + i / 4);
    shuffle(deck, CR_BRIDGE_DECK);
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        cJSON_AddItemToArray(json_at(request, format("hands/%s", cr_seat_name(i % CR_SEATS))),
                             cJSON_CreateString(cr_bridge_card_name(deck[i])));
    return request;
}

static cJSON *state_of(const cJSON *request)
{
    cJSON *round = until_end(cJSON_Duplicate(request, true), (void (*)(void *))cJSON_Delete);
    cJSON_DeleteItemFromObject(round, "level");
    cJSON_DeleteItemFromObject(round, "seed");
    return call_json("/bridge/round", round);
}

/* The first tricks are the slow ones to solve, so `easy` plays them. */
static const struct {
    const char *label;
    int boards, from_card;
} levels[] = {{"easy", 20, 0}, {"normal", 2, 20}, {"strong", 1, 28}};

TEST_TABLE(whole_boards_are_legal_and_the_same_without_the_hidden_hands, levels)
{
    for (int board = 0; board < levels[row].boards; board++) {
        cJSON *request = random_board("easy");
        for (cJSON *state; !json_is(state = state_of(request), "phase", "done");) {
            if (cJSON_GetArraySize(json_at(request, "play")) == levels[row].from_card)
                cJSON_ReplaceItemInObject(request, "level", cJSON_CreateString(levels[row].label));
            const cJSON *move = call_json(BOT, request);
            REQUIRE(cJSON_Compare(json_at(move, "seat"), json_at(state, "turn"), true));
            REQUIRE(cJSON_Compare(move, call_json(BOT, own_view(request, state)), true));
            bool is_call = json_is(state, "phase", "auction");
            cJSON_AddItemToArray(json_at(request, is_call ? "auction" : "play"),
                                 cJSON_Duplicate(json_at(move, is_call ? "call" : "card"), true));
        }
        expect_json(call_json(BOT, request), PROBLEM("invalid_value", "/play"));
    }
}
