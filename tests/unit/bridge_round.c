#include "formats/deal.h"
#include "rules/bridge/bridge.h"
#include "support/call.h"
#include "support/samples.h"

#define ROUND "/bridge/round"
#define IN_4S "'contract':'4S','declarer':'N'"
#define DEALT "'pbn':'" ORDERLY_DEAL "'"

TEST_CASES(
    the_auction_finds_the_contract_and_declarer, ROUND,
    {"the board gives dealer and vulnerability", "{'board':7}",
     "{'phase':'auction','dealer':'S','vulnerable':'both','turn':'S','contract':null}"},
    {"fields override the board", "{'board':7,'dealer':'E','vulnerable':'Love'}",
     "{'dealer':'E','vulnerable':'none'}"},
    {"calls over seven spades", "{'auction':'7S'}",
     "{'legal_calls':['Pass','X','7NT'],'declarer':null,'legal_cards':[]}"},
    {"calls over a double", "{'auction':'7n x'}",
     "{'legal_calls':['Pass','XX'],'auction':['7NT','X']}"},
    {"the first to name the strain declares", "{'auction':'1H 1S 2H 2S 4H X p p p'}",
     "{'phase':'play','contract':'4HX','declarer':'N','dummy':'S','turn':'E','legal_cards':null}"},
    {"an opponent's bid of the strain does not count", "{'auction':'1H 2H p 3H p p p'}",
     "{'contract':'3H','declarer':'E'}"},
    {"a new bid ends a double", "{'auction':'1H X 2C p p p'}", "{'contract':'2C','declarer':'S'}"},
    {"three opening passes", "{'auction':'p p p'}", "{'phase':'auction','turn':'W'}"},
    {"four passes", "{'auction':'p p p p'}",
     "{'phase':'done','contract':'Pass','turn':null,'result':null,'score':{'NS':0,'EW':0}}"},
    {"a contract of Pass", "{'contract':'pass'}",
     "{'phase':'done','declarer':null,'score':{'NS':0}}"})

TEST_CASES(the_play_follows_suit_and_is_scored, ROUND,
           {"declarer acts for dummy",
            "{" IN_4S "," DEALT ",'play':'DJ','suit_order':'SHDC','rank_order':'descending'}",
            "{'turn':'S','actor':'N','legal_cards':['D8','D7','D6','D5'],'hcp':{'N':37,'E':3},"
            "'tricks':[{'leader':'E','cards':['DJ'],'winner':null}]}"},
           {"the higher trump wins", "{" IN_4S ",'play':'DA S2 DK S3'}",
            "{'tricks':[{'winner':'N'}],'won':{'NS':1,'EW':0}}"},
           {"a discard never wins", "{" IN_4S ",'play':'D2 HA CA D3'}",
            "{'tricks':[{'winner':'N'}]}"},
           {"three hands imply the fourth",
            "{" IN_4S ",'pbn':'N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -'}",
            "{'hcp':{'W':10}}"},
           {"a claim is scored", "{'contract':'3NT','declarer':'W','vulnerable':'EW','claim':10}",
            "{'phase':'done','won':{'NS':3,'EW':10},'result':1,'score':{'NS':-630,'EW':630}}"},
           {"a viewer sees one hand before the lead", "{" IN_4S "," DEALT ",'viewer':'W'}",
            "{'legal_cards':null,'hands':{'N':'absent','E':'absent',"
            "'S':'absent'},'hcp':{'W':0,'S':'absent'}}"},
           {"a viewer sees all at the end", "{" IN_4S "," DEALT ",'viewer':'W','claim':13}",
            "{'hcp':{'N':37,'E':3,'S':0,'W':0}}"})

TEST_CASES(an_illegal_move_says_what_was_legal, ROUND,
           {"an insufficient bid", "{'auction':['1H','1C']}", PROBLEM("illegal_move", "/auction/1"),
            "East may call Pass, X, 1S or any higher bid"},
           {"a double of partner", "{'auction':'1H p X'}", PROBLEM("illegal_move", "/auction"),
            "South may call Pass, 1S"},
           {"a call after the auction", "{'auction':'p p p p 1C'}",
            PROBLEM("illegal_move", "/auction"), "ended with call 4"},
           {"a card during the auction", "{'auction':'1H','play':['SA']}",
            PROBLEM("illegal_move", "/play/0"), "a call by East"},
           {"a claim on a board passed out", "{'auction':'p p p p','claim':7}",
            PROBLEM("illegal_move", "/claim"), "passed out"},
           {"a revoke", "{" IN_4S "," DEALT ",'play':['DJ','S7']}",
            PROBLEM("illegal_move", "/play/1"), "South may play D5, D6, D7, D8"},
           {"a hidden hand is not listed", "{" IN_4S "," DEALT ",'play':['SA'],'viewer':'S'}",
            PROBLEM("illegal_move", "/play/0"), "East may play a card of that hand"},
           {"a suit that an unknown hand has shown out of",
            "{" IN_4S ",'play':'DA C2 D2 D3 DK D4'}", PROBLEM("illegal_move", "/play"),
            "failed to follow"},
           {"a claim of a lost trick", "{" IN_4S ",'play':'DA D2 D3 D4','claim':13}",
            PROBLEM("illegal_move", "/claim"), "0 to 12"})

TEST_CASES(a_bad_round_is_refused_at_its_place, ROUND,
           {"board 0", "{'board':0}", PROBLEM("invalid_value", "/board")},
           {"a bad vulnerability", "{'vulnerable':'us'}", PROBLEM("invalid_value", "/vulnerable")},
           {"a bid at the eight level", "{'auction':['8H']}",
            PROBLEM("invalid_value", "/auction/0")},
           {"a number for a call", "{'auction':[1]}", PROBLEM("invalid_value", "/auction/0")},
           {"both auction and contract", "{'auction':[]," IN_4S "}",
            PROBLEM("invalid_value", "/contract")},
           {"no declarer", "{'contract':'4S'}", PROBLEM("missing_field", "/declarer")},
           {"no contract", "{'declarer':'N'}", PROBLEM("missing_field", "/contract")},
           {"three doubles", "{'contract':'4SXXX','declarer':'N'}",
            PROBLEM("invalid_value", "/contract")},
           {"a declarer of Pass", "{'contract':'Pass','declarer':'N'}",
            PROBLEM("invalid_value", "/declarer")},
           {"a short hand", "{'hands':{'N':['SA']}}", PROBLEM("wrong_card_count", "/hands/N")},
           {"a claim of 14", "{" IN_4S ",'claim':14}", PROBLEM("invalid_value", "/claim")})

static bool lists(const cJSON *list, const char *name)
{
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        if (strcmp(item->valuestring, name) == 0) return true;
    return false;
}

static void check_every_move(cJSON *request, const cJSON *reply, const cr_bridge_card *deck)
{
    for (cr_bridge_call call = 0; call < CR_BRIDGE_CALLS; call++) {
        const char *name = cr_bridge_call_name(call);
        REQUIRE(accepts_move(ROUND, request, "auction", cJSON_CreateString(name)) ==
                lists(json_at(reply, "legal_calls"), name));
    }
    for (int i = 0; i < CR_BRIDGE_DECK; i++) {
        const char *name = cr_bridge_card_name(deck[i]);
        REQUIRE(accepts_move(ROUND, request, "play", cJSON_CreateString(name)) ==
                lists(json_at(reply, "legal_cards"), name));
    }
}

/* Each card is held or played, and a viewer's reply names none that another hand holds. */
static void check_cards(const cJSON *request, const cJSON *reply, const char *viewer)
{
    const char *view =
        cJSON_PrintUnformatted(call_json(format(ROUND "?viewer=%s", viewer), request));
    until_end((void *)view, cJSON_free);
    int played = cJSON_GetArraySize(json_at(request, "play"));
    int held = 0;
    for (const cJSON *hand = json_at(reply, "hands")->child; hand; hand = hand->next) {
        bool shown = *hand->string == *viewer ||
                     (played && json_is(reply, "dummy", hand->string)) ||
                     json_is(reply, "phase", "done");
        for (const cJSON *card = hand->child; card; card = card->next, held++)
            REQUIRE((strstr(view, format("\"%s\"", card->valuestring)) != NULL) == shown);
    }
    REQUIRE(held + played == CR_BRIDGE_DECK);
}

TEST_ROWS(a_whole_game_accepts_exactly_the_listed_moves, 4)
{
    cr_bridge_card deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++) deck[i] = cr_bridge_card_of(i / 13, 2 + i % 13);
    for (int i = 0; i <= row; i++) shuffle(deck, CR_BRIDGE_DECK);
    cr_bridge_deal deal = cr_bridge_deal_deck(CR_NORTH, deck);
    char space[100];
    cr_buffer pbn = CR_BUFFER_IN(space);
    deal_write(&pbn, &deal);
    cJSON *request = json_parse(with_double_quotes(format(
        "{'board':%d,'pbn':'%s','auction':['1C'],'play':[]}", row + 1, cr_buffer_string(&pbn))));

    for (;;) {
        const cJSON *reply = call_json(ROUND, request);
        check_every_move(request, reply, deck);
        check_cards(request, reply, cr_seat_name(row));
        if (json_is(reply, "phase", "done")) {
            ck_assert_int_eq(json_integer(reply, "won/NS") + json_integer(reply, "won/EW"), 13);
            ck_assert_int_eq(json_integer(reply, "score/NS"), -json_integer(reply, "score/EW"));
            return;
        }
        bool bidding = json_is(reply, "phase", "auction");
        const cJSON *legal = json_at(reply, bidding ? "legal_calls" : "legal_cards");
        int count = cJSON_GetArraySize(legal);
        int choice = random_below(bidding && count > 3 ? 3 : count);
        cJSON_AddItemToArray(json_at(request, bidding ? "auction" : "play"),
                             cJSON_Duplicate(cJSON_GetArrayItem(legal, choice), true));
    }
}
