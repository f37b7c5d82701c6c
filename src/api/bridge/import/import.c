/* POST /bridge/import */
#include "api/bridge/import/lin_pairs.h"
#include "api/bridge/import/pbn_tokens.h"
#include "api/bridge/import/record.h"
#include "api/handlers.h"

/* A problem takes far more memory than the two bytes that can cause it, so their number is limited.
 * A file that has two in every record, and little but a deal in each, stays within the limit. */
enum { PROBLEMS_FOR_ANY_FILE = 500, BYTES_FOR_A_PROBLEM = 40 };

/* Either format may quote the other in a comment, so a Deal tag that starts a line decides. */
static bool is_lin(cr_text text)
{
    bool has_lin_deal = false;
    while (text.size) {
        cr_text line = cr_text_trim(cr_text_line(&text));
        if (pbn_starts_deal(line)) return false;
        for (; line.size && !has_lin_deal; cr_text_cut(&line, 1))
            has_lin_deal = lin_starts_deal(line);
    }
    return has_lin_deal;
}

/* LIN is often copied from a hand viewer's link, escapes and all. */
static cr_text decoded_lin(api_call *call)
{
    if (!memchr(call->text.start, '%', call->text.size)) return call->text;
    char *buffer = api_arena_take(&call->arena, call->text.size);
    return buffer ? lin_decode(call->text, buffer) : call->text;
}

void api_bridge_import(api_call *call)
{
    api_node object = api_reply_object(call);
    import_reply reply = {.boards = api_put_array(object, "boards")};
    reply.problems = api_put_array(object, "problems");
    reply.problem_limit = PROBLEMS_FOR_ANY_FILE + call->text.size / BYTES_FOR_A_PROBLEM;
    if (is_lin(call->text))
        import_read_lin(&reply, decoded_lin(call));
    else
        import_read_pbn(&reply, call->text);
    import_close_problems(&reply);
    if (reply.board_count) return;

    int line = reply.first_problem_line;
    api_fail(api_at_line(call, line ? line : 1), API_INVALID_VALUE,
             "no board was found; send a PBN file with [Deal \"…\"] tags, or a LIN file with "
             "md|…|%s%s",
             line ? ". The first problem: " : "", reply.first_problem);
}
