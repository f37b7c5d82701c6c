/* Seeded boards with awkward names survive /bridge/export and /bridge/import. */
#include <stdlib.h>

#include "formats/deal.h"
#include "rules/bridge/bridge.h"
#include "support/call.h"
#include "support/round_trip.h"
#include "support/samples.h"

enum { FILES = 250, MOST_BOARDS = 5 };

/* Each means something to one of the formats, or to the way in which a file is told apart. */
static const char *const pieces[] = {"\"",
                                     "\"]",
                                     "\\",
                                     "\\\"",
                                     "\\n",
                                     "[",
                                     "]",
                                     "{",
                                     "}",
                                     ";",
                                     "%",
                                     "%7C",
                                     "%0A",
                                     "%25",
                                     "%E9",
                                     "7C",
                                     "|",
                                     ",",
                                     "#",
                                     "##",
                                     "?",
                                     "*",
                                     "+",
                                     "!",
                                     "=1=",
                                     "1:",
                                     " ",
                                     "\n",
                                     "\r\n",
                                     "\r",
                                     "\n\n",
                                     "\t",
                                     "\x1A",
                                     "\x01",
                                     "\u00A0",
                                     "\uFEFF",
                                     "\u2028",
                                     "\xC2\x85",
                                     "é",
                                     "王",
                                     "🂡",
                                     "Ann",
                                     "md|",
                                     "md",
                                     "pc",
                                     "mb",
                                     "qx",
                                     "pn",
                                     "st",
                                     "ah",
                                     "xx",
                                     "Board 7",
                                     "?n=SA&",
                                     "lin=",
                                     "\n[Deal \"N:AKQJT98765432... - - -\"]\n",
                                     "[Board \"9\"]",
                                     "|md|1SAKQJT98765432,,,|"};

static const char *awkward_text(void)
{
    const char *text = "";
    for (int left = 1 + random_below(4); left; left--)
        text = format("%s%s", text, pieces[random_below(COUNT(pieces))]);
    /* Some are longer than a line of PBN. */
    return random_below(8) || strlen(text) > 6 ? text : repeated(text, 40);
}

static void add_some_texts(cJSON *object, const char *const *names)
{
    for (; *names; names++)
        if (random_below(2)) cJSON_AddStringToObject(object, *names, awkward_text());
}

static void add_record(cJSON *records, int call_count)
{
    cJSON *record = cJSON_CreateObject();
    cJSON_AddItemToArray(records, record);
    if (!random_below(4)) return;
    add_some_texts(record, CR_WORDS("event", "site", "date"));
    add_some_texts(cJSON_AddObjectToObject(record, "players"), CR_WORDS("N", "E", "S", "W"));
    if (random_below(2)) {
        cJSON_AddStringToObject(record, "room", random_below(2) ? "open" : "closed");
        add_some_texts(cJSON_AddObjectToObject(record, "teams"), CR_WORDS("NS", "EW"));
    }
    cJSON *alerts = cJSON_AddArrayToObject(record, "alerts");
    for (int index = 0; index < call_count; index++) {
        if (random_below(3)) continue;
        cJSON *alert = cJSON_CreateObject();
        cJSON_AddItemToArray(alerts, alert);
        cJSON_AddNumberToObject(alert, "index", index);
        add_some_texts(alert, CR_WORDS("text"));
    }
    cJSON *comments = cJSON_AddArrayToObject(record, "comments");
    for (int left = random_below(4); left; left--)
        cJSON_AddItemToArray(comments, cJSON_CreateString(awkward_text()));
}

static cr_bridge_deal random_deal(void)
{
    cr_bridge_card deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i / CR_BRIDGE_HAND), 2 + i % CR_BRIDGE_HAND);
    shuffle(deck, CR_BRIDGE_DECK);
    return cr_bridge_deal_deck(CR_NORTH, deck);
}

/* Up to three hands are unknown. */
static void add_hands(cJSON *board, cr_bridge_deal deal)
{
    for (int left = random_below(2) * 3; left; left--) deal.known[random_below(CR_SEATS)] = false;
    char string[80];
    cr_buffer out = CR_BUFFER_IN(string);
    deal_write(&out, &deal);
    cJSON_AddStringToObject(board, "pbn", cr_buffer_string(&out));
}

/* Some auctions stop early, and some are passed out. */
static void add_auction(cJSON *board, cr_bridge_round *round)
{
    cJSON *auction = cJSON_AddArrayToObject(board, "auction");
    int most = random_below(4) ? CR_LONGEST_AUCTION : random_below(6);
    while (round->phase == CR_BRIDGE_AUCTION && round->call_count < most) {
        int choices = random_below(3) ? CR_FIRST_BID : CR_BRIDGE_CALLS;
        cr_bridge_call call = (cr_bridge_call)random_below(choices);
        if (cr_bridge_make_call(round, call))
            cJSON_AddItemToArray(auction, cJSON_CreateString(cr_bridge_call_name(call)));
    }
}

static void add_contract(cJSON *board, cr_bridge_round *round)
{
    cr_bridge_contract contract = {.bid = (cr_bridge_call)(CR_FIRST_BID + random_below(35))};
    contract.doubles = random_below(3);
    contract.declarer = (cr_seat)random_below(CR_SEATS);
    cr_bridge_skip_auction(round, contract);
    cJSON_AddStringToObject(board, "contract", cr_bridge_contract_name(contract));
    cJSON_AddStringToObject(board, "declarer", cr_seat_name(contract.declarer));
}

static void add_play(cJSON *board, cr_bridge_round *round)
{
    cJSON *play = cJSON_AddArrayToObject(board, "play");
    int count = random_below(3) ? random_below(CR_BRIDGE_DECK) : random_below(2) * CR_BRIDGE_DECK;
    while (round->play_count < count) {
        cr_bridge_card card = (cr_bridge_card)random_below(64);
        if (cr_bridge_play_card(round, card))
            cJSON_AddItemToArray(play, cJSON_CreateString(cr_bridge_card_name(card)));
    }
    if (round->phase == CR_BRIDGE_DONE || random_below(2)) return;
    int more = random_below(cr_bridge_tricks_left(round) + 1);
    cJSON_AddNumberToObject(board, "claim", cr_bridge_declarers_tricks(round) + more);
}

/* Returns the number of its calls. */
static int add_board(cJSON *boards, bool needs_auction)
{
    cJSON *board = cJSON_CreateObject();
    cJSON_AddItemToArray(boards, board);
    if (random_below(4)) cJSON_AddNumberToObject(board, "board", 1 + random_below(3));
    cr_bridge_round round;
    cr_seat dealer = (cr_seat)random_below(CR_SEATS);
    cr_vulnerability vulnerability = (cr_vulnerability)random_below(4);
    cr_bridge_start(&round, random_deal(), dealer, vulnerability);
    cJSON_AddStringToObject(board, "dealer", cr_seat_name(dealer));
    cJSON_AddStringToObject(board, "vulnerable", cr_vulnerability_name(vulnerability));
    add_hands(board, round.deal);
    if (needs_auction || random_below(4))
        add_auction(board, &round);
    else
        add_contract(board, &round);
    if (round.phase == CR_BRIDGE_PLAY) add_play(board, &round);
    return round.call_count;
}

/* Its place in a list keeps a name apart from the others. */
static const char *awkward_name(int place)
{
    static const char *const marks[] = {"\"", "\"]", "\\", "[", "{", "}",  ";",  "%",
                                        "#",  "^",   "?",  "-", "é", "王", "a b"};
    if (!random_below(3)) return format("%d", place);
    const char *mark = marks[random_below(COUNT(marks))];
    return format("%s%d%s", mark, place, repeated(mark, random_below(8) ? 1 : 200));
}

static void add_outcome(cJSON *result)
{
    static const char *const outcomes[] = {
        "{'contract':'Pass'}",
        "{'contract':'4SX','declarer':'W','tricks':7}",
        "{'contract':'3NT','declarer':'N','tricks':9,'vulnerable':'both'}",
        "{'ns_score':-50}",
        "{'ns_score':0}",
        "{'awarded':{'NS':'A+','EW':'A-'}}",
        "{'awarded':{'NS':'A','EW':62.5}}",
        "{'awarded':{'NS':100,'EW':0}}"};
    const cJSON *outcome = json_parse(with_double_quotes(outcomes[random_below(COUNT(outcomes))]));
    for (const cJSON *item = outcome->child; item; item = item->next)
        cJSON_AddItemToObject(result, item->string, cJSON_Duplicate(item, true));
}

/* Boards are numbered up to 3, so some results have none. */
static void add_session(cJSON *request)
{
    int method = random_below(5);
    if (method < 4)
        cJSON_AddStringToObject(request, "method",
                                CR_WORDS("butler", "matchpoints", "cross_imps", "teams")[method]);
    if (method == 0) cJSON_AddNumberToObject(request, "trim", random_below(3));
    cJSON *results = cJSON_AddArrayToObject(request, "results");
    cJSON *names = NULL;
    for (int table = random_below(12); table; table--) {
        cJSON *result = cJSON_CreateObject();
        cJSON_AddItemToArray(results, result);
        cJSON_AddNumberToObject(result, "board", 1 + random_below(4));
        add_outcome(result);
        for (int side = 0; side < 2; side++) {
            const char *name = awkward_name(2 * table + side);
            if (random_below(4)) cJSON_AddStringToObject(result, side ? "ew" : "ns", name);
            if (random_below(2)) continue;
            if (!names) names = cJSON_AddObjectToObject(request, "names");
            cJSON_AddStringToObject(names, name, awkward_name(table));
        }
    }
}

static const struct {
    const char *label;
    bool is_lin;
} formats[] = {{"PBN", false}, {"LIN", true}};

TEST_TABLE(boards_records_and_results_survive_export_and_import, formats)
{
    for (int i = 0; i < FILES; i++) {
        cJSON *request = json_parse("{\"boards\":[],\"records\":[]}");
        for (int left = 1 + random_below(MOST_BOARDS); left; left--)
            add_record(json_at(request, "records"),
                       add_board(json_at(request, "boards"), formats[row].is_lin));
        if (random_below(2)) add_session(request);
        const char *fault = round_trip_fault(request, formats[row].is_lin);
        if (fault) ck_abort_msg("%s: %.3500s", fault, cJSON_PrintUnformatted(request));
    }
}

/* Only blanks, control characters and "?" are beyond a tag's escapes. */
TEST(a_name_comes_back_from_pbn_letter_for_letter)
{
    cJSON *request =
        json_parse(with_double_quotes("{'boards':[{'pbn':'" ORDERLY_DEAL "'},{'pbn':'" ORDERLY_DEAL
                                      "'},{'pbn':'" ORDERLY_DEAL "'}],"
                                      "'records':[{'event':'First'},{'event':''},{}]}"));
    const char *const *ends = CR_WORDS("", "\"", "\"]", "\\", "\\\"] [", "#", "##", "{", "}", ";",
                                       "%7C", "é", repeated("\\é \"", 100));
    for (const char *const *front = ends; *front; front++) {
        for (const char *const *back = ends + 1; *back; back++) {
            const char *name = format("%s%s", *front, *back);
            cJSON_SetValuestring(json_at(request, "records/1/event"), name);
            char *body = until_end(cJSON_PrintUnformatted(request), free);
            api_reply file = call_with("/bridge/export", (api_request){.body = body});
            cJSON *reply =
                json_parse(call_with("/bridge/import", (api_request){.body = file.body}).body);
            ck_assert_msg(json_is(reply, "records/1/event", name), "%s", name);
            expect_json(reply,
                        "{'records':[{'event':'First'},{},{'event':'absent'}],'problems':[]}");
        }
    }
}
