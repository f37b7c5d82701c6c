/* From a round's request to the state that it leads to. The referee and the solvers share it. */
#include <limits.h>

#include "api/bridge/ending.h"
#include "api/bridge/fields.h"
#include "api/viewer.h"
#include "rules/bridge/table_view.h"

static void refuse_call(const api_words *calls, const cr_bridge_table_view *view,
                        cr_bridge_call refused)
{
    if (view->phase != CR_BRIDGE_AUCTION) {
        api_fail(calls->at, API_ILLEGAL_MOVE,
                 "no call is legal: the auction ended with call %d; remove the rest",
                 view->call_count);
        return;
    }
    api_word_list legal = {""};
    cr_bridge_call call = CR_CALL_PASS;
    for (; call < CR_BRIDGE_CALLS; call++) {
        if (!cr_bridge_is_legal_call(view, call)) continue;
        api_list_word(&legal, cr_bridge_call_name(call));
        if (call >= CR_FIRST_BID) break;
    }
    api_fail(calls->at, API_ILLEGAL_MOVE, "call %d, %s, is not legal; %s may call %s%s",
             calls->count, cr_bridge_call_name(refused), cr_seat_full_name(view->turn),
             legal.string, call < CR_BRIDGE_CALLS - 1 ? " or any higher bid" : "");
}

static void replay_auction(api_value auction, cr_bridge_round *round)
{
    for (api_words calls = api_words_open(auction); api_words_next(&calls);) {
        cr_bridge_call call;
        if (!cr_bridge_call_parse(calls.word, &call)) {
            api_fail(calls.at, API_INVALID_VALUE,
                     "%s is not a call; the calls are Pass, X, XX, and 1C to 7NT",
                     CR_QUOTE(calls.word));
        } else if (!cr_bridge_make_call(round, call)) {
            cr_bridge_table_view view = cr_bridge_table_view_of(round, CR_BRIDGE_SPECTATOR);
            refuse_call(&calls, &view, call);
        }
    }
}

static void reach_contract(api_value body, cr_bridge_round *round)
{
    api_value auction = api_field(body, "auction");
    api_value name = api_field(body, "contract");
    api_value declarer = api_field(body, "declarer");
    api_exclude(name, auction);
    api_exclude(declarer, auction);
    if (!api_present(name) && !api_present(declarer)) {
        replay_auction(auction, round);
        return;
    }
    cr_bridge_contract contract = bridge_read_contract(body);
    if (contract.bid == CR_CALL_PASS && api_present(declarer))
        api_fail(declarer, API_INVALID_VALUE, "a board passed out has no declarer; leave it out");
    cr_bridge_skip_auction(round, contract);
}

/* Whether the round is in play; else reports that a card or a claim comes too early or too late. */
static bool check_in_play(api_value at, const cr_bridge_round *round)
{
    if (round->phase == CR_BRIDGE_AUCTION)
        api_fail(at, API_ILLEGAL_MOVE,
                 "only a call by %s is legal; finish \"auction\", or send \"contract\" and "
                 "\"declarer\"",
                 cr_seat_full_name(round->turn));
    if (round->phase == CR_BRIDGE_DONE && round->play_count)
        api_fail(at, API_ILLEGAL_MOVE, "no move is legal: all %d cards are played; remove this one",
                 round->play_count);
    else if (round->phase == CR_BRIDGE_DONE)
        api_fail(at, API_ILLEGAL_MOVE,
                 "no move is legal: the board was passed out; remove this one");
    return round->phase == CR_BRIDGE_PLAY;
}

/* A game may pass an error on to its viewer, so the error is written from that viewer's view. */
static void refuse_card(api_value at, const cr_bridge_table_view *view, cr_bridge_order order,
                        cr_bridge_card card)
{
    api_word_list legal = {"a card of that hand not yet played, following suit if it can"};
    if (view->turn_hand_is_unknown) {
        legal = (api_word_list){"any card that is not played, not in a known hand, and not of a "
                                "suit that it has failed to follow"};
    } else if (view->shows_legal_cards) {
        cr_bridge_card cards[CR_BRIDGE_HAND];
        int count = cr_bridge_sort(view->legal_cards, order, cards);
        legal = (api_word_list){""};
        for (int i = 0; i < count; i++) api_list_word(&legal, cr_bridge_card_name(cards[i]));
    }
    api_fail(at, API_ILLEGAL_MOVE, "card %d, %s, is not legal; %s may play %s",
             view->play_count + 1, cr_bridge_card_name(card), cr_seat_full_name(view->turn),
             legal.string);
}

static void replay_cards(api_value play, bridge_table *table)
{
    api_card_reader reader = api_cards_open(play, CR_BRIDGE);
    for (api_card card; api_cards_next(&reader, &card);) {
        if (cr_bridge_play_card(&table->round, bridge_card(&card))) continue;
        api_value at = api_card_place(play, &card);
        if (!check_in_play(at, &table->round)) return;
        cr_bridge_table_view view = cr_bridge_table_view_of(&table->round, table->viewer);
        refuse_card(at, &view, table->order, bridge_card(&card));
    }
}

static void replay_claim(api_value claim, cr_bridge_round *round)
{
    int total = (int)api_integer(claim, 0, CR_BRIDGE_HAND, -1);
    if (total < 0 || !check_in_play(claim, round) || cr_bridge_claim(round, total)) return;
    int won = cr_bridge_declarers_tricks(round);
    api_fail(claim, API_ILLEGAL_MOVE,
             "a claim of %d is not possible; declarer's total can still be from %d to %d", total,
             won, won + cr_bridge_tricks_left(round));
}

static bool parse_seat(api_value value, int *seat)
{
    if (!cJSON_IsString(value.json)) return false;
    *seat = (int)cr_seat_parse(api_string(value, ""));
    return *seat != CR_NO_SEAT;
}

static api_viewer open_table(api_value body, bridge_table *table)
{
    table->body = body;
    table->order = bridge_read_order(body);
    api_viewer viewer =
        api_read_viewer(body, (api_seat_syntax){"N, E, S, W, spectator or all", parse_seat});
    table->viewer = viewer.seat == API_SEES_ALL    ? CR_BRIDGE_REFEREE
                    : viewer.seat == API_SPECTATOR ? CR_BRIDGE_SPECTATOR
                                                   : viewer.seat;
    return viewer;
}

typedef struct {
    cr_seat dealer;
    cr_vulnerability vulnerability;
} board_conditions;

static board_conditions read_conditions(api_value body)
{
    int board = (int)api_integer(api_field(body, "board"), 1, INT_MAX, 1);
    cr_seat dealer = bridge_read_seat(api_field(body, "dealer"), cr_bridge_board_dealer(board));
    return (board_conditions){dealer,
                              bridge_read_vulnerability(api_field(body, "vulnerable"),
                                                        cr_bridge_board_vulnerability(board))};
}

static void check_viewer(api_viewer viewer, const cr_bridge_round *round)
{
    cr_seat actor = cr_bridge_actor(round);
    if (actor != CR_NO_SEAT) api_check_viewer(viewer, (int)actor, cr_seat_name(actor));
}

void bridge_replay_body(api_call *call, api_value body, bridge_table *table)
{
    api_viewer viewer = open_table(body, table);
    board_conditions conditions = read_conditions(body);
    cr_bridge_deal deal = bridge_read_hands(body, CR_BRIDGE_HAND);
    if (api_failed(call)) return;

    cr_bridge_start(&table->round, deal, conditions.dealer, conditions.vulnerability);
    reach_contract(body, &table->round);
    replay_cards(api_field(body, "play"), table);
    replay_claim(api_field(body, "claim"), &table->round);
    check_viewer(viewer, &table->round);
}

void bridge_replay_ending(api_call *call, api_value body, bridge_table *table)
{
    api_viewer viewer = open_table(body, table);
    read_conditions(body); /* they change no trick, but a wrong one is still an error */
    bridge_read_ending(body, &table->round);
    if (api_failed(call)) return;

    replay_cards(api_field(body, "play"), table);
    check_viewer(viewer, &table->round);
}

void bridge_replay_auction(api_value body, cr_bridge_round *round)
{
    board_conditions conditions = read_conditions(body);
    cr_bridge_start(round, (cr_bridge_deal){0}, conditions.dealer, conditions.vulnerability);
    replay_auction(api_required(api_field(body, "auction")), round);
}

void bridge_replay(api_call *call, bridge_table *table)
{
    bridge_replay_body(call, api_body(call, NAMES(BRIDGE_ROUND_FIELDS)), table);
}
