/* /blackjack/round under a casino's rules, its events, and /blackjack/deal. */
#include "rules/blackjack/blackjack.h"
#include "support/call.h"

#define ROUND "/blackjack/round"

/* One player. The deck runs: player, upcard, player, hole card, and then the draws. */
#define GAME(bet, deck, actions, rules)                                                            \
    "{'players':[{'bet':" #bet "}],'deck':'" deck "','actions':'" actions "','rules':{" rules "}}"
#define NET(net) "{'phase':'done','players':[{'net':" #net "}]}"
#define EARLY "'surrender':'early'"
#define ORIGINAL "'original_bets_only':true,'hole_card':false"

TEST_CASES(each_rule_changes_the_round, ROUND,
           {"2:1", GAME(7, "A 9 K 9", "", "'blackjack_pays':'2:1'"), NET(14)},
           {"7:5", GAME(7, "A 9 K 9", "", "'blackjack_pays':'7:5'"), NET(9)},
           {"a soft 15 doubles on 9-15", GAME(1, "A 9 4 9", "", "'double_on':'9-15'"),
            "{'legal_actions':['hit','stand','double']}"},
           {"an 11 does not on 9-10", GAME(1, "7 9 4 9", "", "'double_on':'9-10'"),
            "{'legal_actions':['hit','stand']}"},
           {"the surrender phase", GAME(10, "10 K 6 A", "", EARLY),
            "{'phase':'surrender','legal_actions':['surrender','decline']}"},
           {"early surrender against a blackjack", GAME(10, "10 A 6 K", "surrender", EARLY),
            NET(-5)},
           {"insurance follows it", GAME(10, "10 A 6 K", "decline", EARLY),
            "{'phase':'insurance'}"},
           {"it is not offered again", GAME(10, "10 K 6 5", "decline", EARLY),
            "{'legal_actions':['hit','stand','double']}"},
           {"early surrender with no hole card",
            GAME(10, "10 K 6 A", "surrender", EARLY ",'hole_card':false"), NET(-5)},
           {"even money on a bet of 1",
            GAME(1, "A A K K", "even_money", "'even_money':true,'insurance':false"), NET(1)},
           {"even money declined", GAME(10, "A A K 5", "decline", "'even_money':true"), NET(15)},
           {"a Charlie ends, and the croupier does not draw",
            GAME(10, "2 6 3 5 2 3 4", "hit hit hit", "'charlie':5"),
            "{'players':[{'net':10}],'cards_used':7}"},
           {"a Charlie loses to a blackjack",
            GAME(10, "2 K 3 2 3 4 A", "hit hit hit", "'charlie':5,'hole_card':false"), NET(-10)},
           {"a split ace may hit", GAME(10, "A 6 A 5 A", "split", "'hit_split_aces':true"),
            "{'legal_actions':['hit','stand','double']}"},
           {"a blackjack takes no double", GAME(10, "6 K 5 9 A", "double", ORIGINAL), NET(-10)},
           {"nor a later hand, though bust", GAME(10, "8 K 8 9 7 K A", "split stand hit", ORIGINAL),
            "{'players':[{'hands':[{'net':-10},{'outcome':'push','bust':true}]}]}"})

#define SIDE(cards)                                                                                \
    "{'players':[{'bet':10,'side_bets':{'perfect_pairs':2,'twenty_one_plus_three':3}}],'deck':"    \
    "'" cards " 5','rules':{'insurance':false,'perfect_pairs':{'mixed':5}}}"
#define RESULTS(pair, poker)                                                                       \
    "{'players':[{'side_bets':{'perfect_pairs':" pair ",'twenty_one_plus_three':" poker "}}]}"
#define LOST "{'result':null}"

TEST_CASES(
    side_bets_are_judged_at_the_deal, ROUND,
    {"suited trips", SIDE("8H 8H 8H"),
     RESULTS("{'bet':2,'result':'perfect','net':50}", "{'result':'suited_trips','net':300}")},
    {"trips of a colour", SIDE("8H 8S 8D"), RESULTS("{'result':'colored'}", "{'result':'trips'}")},
    {"the table's own odds", SIDE("8H 2S 8C"),
     RESULTS("{'result':'mixed','net':10}", "{'result':null,'net':-3}")},
    {"a jack and a queen", SIDE("JH KH QH"), RESULTS(LOST, "{'result':'straight_flush'}")},
    {"a low ace", SIDE("AH 3S 2H"), RESULTS(LOST, "{'result':'straight'}")},
    {"no straight round the corner", SIDE("AH KH 2H"), RESULTS(LOST, "{'result':'flush'}")},
    {"the net includes them", SIDE("AH QS KH"), NET(43)},
    {"a card with no suit", SIDE("8H 8 8H"), PROBLEM("invalid_card", "/deck"), "card 2"})

TEST(winners_knows_a_charlie)
{
    expect_json(call("/blackjack/winners",
                     "{'players':['222234','2222K5'],'croupier':'K 9','rules':{'charlie':5}}"),
                "{'winners':['Player 1']}");
}

TEST(a_deal_is_a_whole_shoe)
{
    const cJSON *deck = json_at(call("/blackjack/deal", "{'seed':1,'rules':{'decks':8}}"), "deck");
    ck_assert(cJSON_GetArraySize(deck) == 416 && json_is(deck, "0", "S6") &&
              json_is(deck, "3", "H9"));
    int tens = 0;
    for (const cJSON *card = json_at(call("/blackjack/deal", ""), "deck")->child; card;
         card = card->next)
        tens += strcmp(card->valuestring, "ST") == 0;
    ck_assert_int_eq(tens, 6);
}

TEST(a_shoe_travels_with_its_rules)
{
    cJSON *deal = call("/blackjack/deal",
                       "{'seed':1,'rules':{'decks':1,'surrender':' "
                       "LATE','charlie':null,'insurance':false,'perfect_pairs':{'mixed':5}}}");
    const char *rules =
        "{'decks':1,'surrender':'late','insurance':false,'perfect_pairs':{'mixed':5}}";
    ck_assert(cJSON_Compare(json_at(deal, "rules"), json_parse(with_double_quotes(rules)), true));
    cJSON_AddRawToObject(deal, "players", "[{\"bet\":2}]");
    expect_json(call_json("/blackjack/round", deal),
                "{'legal_actions':['hit','stand','double','surrender']}");
    expect_json(call("/blackjack/deal", "{}"), "{'rules':'absent'}");
}

/* Hands as a game would draw them from the events alone. The last seat is the croupier's. */
typedef struct {
    const char *cards[CR_BLACKJACK_PLAYERS + 1][CR_BLACKJACK_HANDS][CR_BLACKJACK_HAND_CARDS + 1];
} screen;

static void animate(screen *shown, const cJSON *event)
{
    bool is_croupier = cJSON_IsNull(json_at(event, "player"));
    int index = is_croupier ? 0 : (int)json_integer(event, "hand");
    const char *(*hands)[CR_BLACKJACK_HAND_CARDS + 1] =
        shown->cards[is_croupier ? CR_BLACKJACK_PLAYERS : json_integer(event, "player")];
    if (json_is(event, "action", "split")) {
        memmove(hands[index + 1], hands[index], (CR_BLACKJACK_HANDS - 1 - index) * sizeof hands[0]);
        hands[index + 1][0] = hands[index][1];
        hands[index][1] = hands[index + 1][1] = NULL;
    } else if (!json_is(event, "type", "action")) {
        const char **free_place = hands[index];
        while (*free_place) free_place++;
        *free_place = cJSON_GetStringValue(json_at(event, "card"));
    }
}

static void expect_hand(const char *const *shown, const cJSON *hand)
{
    for (const cJSON *card = json_at(hand, "cards")->child; card; card = card->next, shown++)
        REQUIRE(*shown && strcmp(*shown, card->valuestring) == 0);
    REQUIRE(!*shown);
}

static void expect_events_to_show(const cJSON *reply, const cJSON *earlier)
{
    screen shown = {0};
    const cJSON *before = earlier ? json_at(earlier, "events")->child : NULL;
    for (const cJSON *event = json_at(reply, "events")->child; event; event = event->next) {
        REQUIRE(!before || cJSON_Compare(before, event, true));
        before = before ? before->next : NULL;
        animate(&shown, event);
    }
    REQUIRE(!before);
    expect_hand(shown.cards[CR_BLACKJACK_PLAYERS][0], json_at(reply, "croupier"));
    int seat = 0;
    for (const cJSON *player = json_at(reply, "players")->child; player;
         player = player->next, seat++) {
        int index = 0;
        for (const cJSON *hand = json_at(player, "hands")->child; hand; hand = hand->next)
            expect_hand(shown.cards[seat][index++], hand);
    }
}

TEST(the_events_rebuild_the_hands_and_no_more)
{
    for (int game = 0; game < 150; game++) {
        char deck[121] = "";
        for (int i = 0; i < 120; i++) deck[i] = "AA88TK2A83"[random_below(10)]; /* rich in splits */
        cJSON *request = json_parse(
            with_double_quotes(format("{'players':[{'bet':7},{'bet':1},{'bet':30}],'deck':'%s','"
                                      "actions':[],'events':true,'rules':{'hole_card':%s,"
                                      "'surrender':'early','even_money':true,'charlie':5,'resplit_"
                                      "aces':true,'hit_split_aces':true}}",
                                      deck, game % 3 ? "true" : "false")));
        for (const cJSON *earlier = NULL;;) {
            const cJSON *reply = call_json(ROUND, request);
            expect_events_to_show(reply, earlier);
            earlier = reply;
            const cJSON *legal = json_at(reply, "legal_actions");
            if (!legal->child) break;
            REQUIRE(cJSON_GetArraySize(json_at(reply, "croupier/cards")) == 1);
            cJSON_AddItemToArray(
                json_at(request, "actions"),
                cJSON_Duplicate(cJSON_GetArrayItem(legal, random_below(cJSON_GetArraySize(legal))),
                                true));
        }
    }
}
