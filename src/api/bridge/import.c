/* POST /bridge/import */
#include "formats/import.h"
#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "formats/deal.h"

/* Ten bytes of PBN can inherit a whole game, problems included, and so cost twenty times as much
 * as a real file's. At this size the costliest file takes about half a millisecond. */
enum { LARGEST_QUICK_FILE = 1 << 10 };

typedef struct {
    api_call *call;
    api_node boards;
    api_node problems;
    bool has_board;
    int first_problem_line; /* 0 while there is no problem */
    const char *first_problem;
} import_reply;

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
    cr_buffer *deal = api_spell(reply->call);
    deal_write(deal, &round->deal);
    api_put_text(item, "pbn", cr_buffer_text(deal));
    if (round->call_count) {
        bridge_put_auction(item, round);
    } else if (round->phase != CR_BRIDGE_AUCTION) {
        api_put_string(item, "contract", cr_bridge_contract_name(round->contract));
        api_put_string(item, "declarer", cr_seat_name(round->contract.declarer));
    }
    if (round->play_count) bridge_put_cards(item, "play", round->play, round->play_count);
    if (board->claim != BOARD_UNKNOWN) api_put_integer(item, "claim", board->claim);
}

static void put_problem(void *context, import_problem problem)
{
    import_reply *reply = context;
    api_node item = api_put_object(reply->problems, NULL);
    api_put_integer(item, "line", problem.line);
    cr_buffer *detail = api_spell(reply->call);
    cr_buffer_add(detail, problem.detail);
    if (problem.is_lost_line_ends)
        cr_buffer_add_string(detail, api_remedy_for(reply->call, API_REMEDY_LOST_LINE_ENDS));
    api_put_text(item, "detail", cr_buffer_text(detail));

    if (reply->first_problem_line) return;
    reply->first_problem_line = problem.line;
    /* Without the remedy, which api_fail adds for any text that is all on one line. */
    reply->first_problem = api_keep(reply->call, problem.detail);
}

void api_bridge_import(api_call *call)
{
    if (call->text.size > LARGEST_QUICK_FILE && !api_may_take(call, API_MILLISECONDS)) return;

    api_node object = api_reply_object(call);
    import_reply reply = {.call = call, .first_problem = ""};
    reply.boards = api_put_array(object, "boards");
    reply.problems = api_put_array(object, "problems");
    if (!import_file(call->text, &(import_sink){put_board, put_problem, &reply}))
        api_fail_for_memory(call);
    if (reply.has_board || api_failed(call)) return;

    int line = reply.first_problem_line;
    api_fail(api_at_line(call, line ? line : 1), API_INVALID_VALUE,
             "no board was found; send a PBN file with [Deal \"…\"] tags, or a LIN file with "
             "md|…|%s%s",
             line ? ". The first problem: " : "", reply.first_problem);
}
