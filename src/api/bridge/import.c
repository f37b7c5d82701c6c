/* POST /bridge/import */
#include "formats/import.h"
#include "api/bridge/fields.h"
#include "api/bridge/session_fields.h"
#include "api/decode.h"
#include "api/handlers.h"
#include "formats/deal.h"
#include "formats/pbn/traveller.h"

/* Ten bytes of PBN can inherit a whole game, problems included, and so cost twenty times as much
 * as a real file's. At this size the costliest file takes about half a millisecond. */
enum { LARGEST_QUICK_FILE = 1 << 10 };

typedef struct {
    api_call *call;
    api_node object;
    api_node boards;
    api_node records;
    api_node results;
    api_node problems;
    api_node names; /* made for the first of them */
    bool has_board;
    int first_problem_line; /* 0 while there is no problem */
    const char *first_problem;
} import_reply;

static void put_if_known(api_node parent, const char *key, cr_text text)
{
    if (text.size) api_put_text(parent, key, text);
}

/* An object of those names that are known, unless none is. */
static void put_names(api_node parent, const char *key, const char *const *keys,
                      const cr_text *names)
{
    size_t size = 0;
    for (int i = 0; keys[i]; i++) size += names[i].size;
    if (!size) return;
    api_node object = api_put_object(parent, key);
    for (int i = 0; keys[i]; i++) put_if_known(object, keys[i], names[i]);
}

static void put_record(api_node item, const board_details *details)
{
    api_put_integer(item, "line", details->line);
    put_if_known(item, "event", details->event);
    put_if_known(item, "site", details->site);
    put_if_known(item, "date", details->date);
    if (details->room != BOARD_NO_ROOM)
        api_put_string(item, "room", details->room == BOARD_OPEN_ROOM ? "open" : "closed");
    put_names(item, "teams", CR_WORDS("NS", "EW"), details->teams);
    put_names(item, "players", CR_WORDS("N", "E", "S", "W"), details->players);
    if (details->alert_count) {
        api_node alerts = api_put_array(item, "alerts");
        for (int i = 0; i < details->alert_count; i++) {
            api_node alert = api_put_object(alerts, NULL);
            api_put_integer(alert, "index", details->alerts[i].index);
            api_put_text(alert, "text", details->alerts[i].text);
        }
    }
    if (details->comment_count) {
        api_node comments = api_put_array(item, "comments");
        for (int i = 0; i < details->comment_count; i++)
            api_put_text(comments, NULL, details->comments[i]);
    }
}

static void put_result(void *context, const file_result *result)
{
    const import_reply *reply = context;
    bridge_put_result(reply->results, result);
}

static void put_scoring(void *context, file_scoring scoring)
{
    const import_reply *reply = context;
    bridge_put_scoring(reply->object, scoring);
}

static void put_contestant(void *context, file_contestant contestant)
{
    import_reply *reply = context;
    if (!reply->names.call) reply->names = api_put_object(reply->object, "names");
    const char *name = api_copy_string(reply->call, contestant.name);
    if (name) api_put_text(reply->names, name, contestant.players);
}

static void put_board(void *context, const file_board *board)
{
    import_reply *reply = context;
    const cr_bridge_round *round = &board->round;
    reply->has_board = true;
    api_node item = api_put_object(reply->boards, NULL);
    if (board->number != BOARD_UNKNOWN) api_put_integer(item, "board", board->number);
    if (board->dealer != CR_NO_SEAT) api_put_string(item, "dealer", cr_seat_name(board->dealer));
    if (board->vulnerability != BOARD_UNKNOWN)
        api_put_string(item, "vulnerable", cr_vulnerability_name(round->vulnerability));
    cr_buffer *deal = api_scratch_buffer(reply->call);
    deal_write(deal, &round->deal);
    api_put_text(item, "pbn", cr_buffer_text(deal));
    if (round->call_count) {
        bridge_put_auction(item, round->calls, round->call_count);
    } else if (round->phase != CR_BRIDGE_AUCTION) {
        api_put_string(item, "contract", cr_bridge_contract_name(round->contract));
        api_put_string(item, "declarer", cr_seat_name(round->contract.declarer));
    }
    if (round->play_count) bridge_put_cards(item, "play", round->play, round->play_count);
    if (board->claim != BOARD_UNKNOWN) api_put_integer(item, "claim", board->claim);
    put_record(api_put_object(reply->records, NULL), &board->details);
}

static void put_problem(void *context, import_problem problem)
{
    import_reply *reply = context;
    api_node item = api_put_object(reply->problems, NULL);
    api_put_integer(item, "line", problem.line);
    cr_buffer *detail = api_scratch_buffer(reply->call);
    cr_buffer_add(detail, problem.detail);
    if (problem.is_lost_line_ends)
        cr_buffer_add_string(detail, api_hint_for(reply->call, API_HINT_LOST_LINE_ENDS));
    api_put_text(item, "detail", cr_buffer_text(detail));

    if (reply->first_problem_line) return;
    reply->first_problem_line = problem.line;
    /* Without the hint, which api_fail adds for any text that is all on one line. */
    reply->first_problem = api_copy_string(reply->call, problem.detail);
}

void api_bridge_import(api_call *call)
{
    bool is_quick = call->text.size <= LARGEST_QUICK_FILE && !pbn_may_repeat_rows(call->text);
    if (!is_quick && !api_may_take(call, API_MILLISECONDS)) return;

    api_node object = api_reply_object(call);
    import_reply reply = {.call = call, .object = object, .first_problem = ""};
    reply.boards = api_put_array(object, "boards");
    reply.records = api_put_array(object, "records");
    reply.results = api_put_array(object, "results");
    reply.problems = api_put_array(object, "problems");
    import_source source = {call->text, api_decode_unescaped, call, call->arena.limit};
    cr_buffer_error error =
        import_file(source, &(import_sink){put_board, put_problem, put_result, put_scoring,
                                           put_contestant, &reply});
    if (error == CR_BUFFER_OVER_LIMIT) call->arena.is_over_limit = true;
    if (error) api_fail_for_memory(call);
    if (reply.has_board || api_failed(call)) return;

    int line = reply.first_problem_line;
    api_fail(api_at_line(call, line ? line : 1), API_INVALID_VALUE,
             "no board was found; send a PBN file with [Deal \"…\"] tags, or a LIN file with "
             "md|…|%s%s",
             line ? ". The first problem: " : "", reply.first_problem);
}
