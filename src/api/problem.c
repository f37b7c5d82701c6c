/* Problems (RFC 9457): the one table of codes and statuses, and the JSON Pointer to the
 * value at fault. */
#include <stdarg.h>
#include <stdio.h>

#include "api/write.h"

#define UNPROCESSABLE 422, "Unprocessable Content"

static const struct {
    const char *name;
    int status;
    const char *title;
} codes[API_CODES] = {
    [API_OK] = {"ok", 200, "OK"},
    [API_EMPTY_BODY] = {"empty_body", 400, "Bad Request"},
    [API_MALFORMED_JSON] = {"malformed_json", 400, "Bad Request"},
    [API_MALFORMED_REQUEST] = {"malformed_request", 400, "Bad Request"},
    [API_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [API_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [API_BODY_TOO_LARGE] = {"body_too_large", 413, "Content Too Large"},
    [API_UNSUPPORTED_MEDIA_TYPE] = {"unsupported_media_type", 415, "Unsupported Media Type"},
    [API_MISSING_FIELD] = {"missing_field", UNPROCESSABLE},
    [API_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE},
    [API_INVALID_VALUE] = {"invalid_value", UNPROCESSABLE},
    [API_INVALID_CARD] = {"invalid_card", UNPROCESSABLE},
    [API_DUPLICATE_CARD] = {"duplicate_card", UNPROCESSABLE},
    [API_WRONG_CARD_COUNT] = {"wrong_card_count", UNPROCESSABLE},
    [API_INVALID_PLAY] = {"invalid_play", UNPROCESSABLE},
    [API_ILLEGAL_MOVE] = {"illegal_move", UNPROCESSABLE},
    [API_DECK_EXHAUSTED] = {"deck_exhausted", UNPROCESSABLE},
    [API_TOO_HARD] = {"too_hard", UNPROCESSABLE},
    [API_BUSY] = {"busy", 503, "Service Unavailable"},
    [API_INTERNAL_ERROR] = {"internal_error", 500, "Internal Server Error"},
};

int api_code_status(api_code code)
{
    return codes[code].status;
}

void api_list_word(api_word_list *list, const char *word)
{
    size_t size = strlen(list->string);
    snprintf(list->string + size, sizeof list->string - size, "%s%s", size ? ", " : "", word);
}

/* `prefix` and one more step of a JSON Pointer (RFC 6901). */
static const char *extend_pointer(api_call *call, const char *prefix, const char *step)
{
    if (!prefix) return NULL;
    cr_buffer *out = api_scratch_buffer(call);
    cr_buffer_printf(out, "%s/", prefix);
    for (; *step; step++) {
        if (*step == '~' || *step == '/')
            cr_buffer_add_string(out, *step == '~' ? "~0" : "~1");
        else
            cr_buffer_add_char(out, *step);
    }
    return api_copy_string(call, cr_buffer_text(out));
}

static bool contains(const cJSON *tree, const cJSON *node)
{
    for (const cJSON *child = tree->child; child && tree != node; child = child->next)
        if (contains(child, node)) return true;
    return tree == node;
}

/* Found by search when a request fails, so that the requests that succeed keep no paths. */
static const char *pointer_to(api_call *call, const cJSON *node)
{
    const char *pointer = "";
    for (const cJSON *tree = call->json; tree != node;) {
        int index = 0;
        for (tree = tree->child; !contains(tree, node); tree = tree->next) index++;
        char digits[12];
        snprintf(digits, sizeof digits, "%d", index);
        pointer = extend_pointer(call, pointer, tree->string ? tree->string : digits);
    }
    return pointer;
}

/* Some clients drop a file's line ends, and nothing else about the request shows it. */
static bool is_text_on_one_line(const api_call *call, api_code code)
{
    return !call->json && codes[code].status == 422 &&
           cr_text_line_ends(cr_text_trim(call->text)) == 0;
}

void api_fail(api_value at, api_code code, const char *format, ...)
{
    api_call *call = at.call;
    if (api_failed(call)) return;
    api_problem *problem = &call->problem;
    problem->code = code;
    problem->line = at.line;
    if (at.in_query)
        problem->parameter = at.name;
    else if (at.parent)
        problem->pointer = extend_pointer(call, pointer_to(call, at.parent), at.name);
    else if (at.json && !at.line)
        problem->pointer = pointer_to(call, at.json);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, API_DETAIL_SIZE, format, arguments);
    va_end(arguments);
    if (at.in_query || !is_text_on_one_line(call, code)) return;
    size_t size = strlen(problem->detail);
    snprintf(problem->detail + size, API_DETAIL_SIZE - size,
             ". The text is all on one line, so it may have lost its line ends%s",
             api_hint_for(call, API_HINT_LOST_LINE_ENDS));
}

api_reply api_problem_reply(const api_problem *problem)
{
    /* A call of its own, since the one that failed may have failed for lack of memory. */
    cJSON block[16];
    char digits[16];
    api_call call = {.arena = api_arena_open(block, sizeof block, SIZE_MAX),
                     .out = CR_BUFFER_IN(digits)};
    api_node reply = api_reply_object(&call);
    api_put_string(reply, "title", codes[problem->code].title);
    api_put_integer(reply, "status", codes[problem->code].status);
    api_put_string(reply, "code", codes[problem->code].name);
    api_put_string(reply, "detail", problem->detail);
    if (problem->pointer) api_put_string(reply, "pointer", problem->pointer);
    if (problem->parameter) api_put_string(reply, "parameter", problem->parameter);
    if (problem->line) api_put_integer(reply, "line", problem->line);

    api_reply printed = {.code = problem->code,
                         .status = codes[problem->code].status,
                         .content_type = API_PROBLEM_JSON};
    printed.body = api_print(&call, &printed.size);
    api_arena_close(&call.arena);
    return printed;
}

api_reply api_refuse(api_code code, const char *detail)
{
    char fitted[API_DETAIL_SIZE];
    snprintf(fitted, sizeof fitted, "%s", detail);
    return api_problem_reply(&(api_problem){.code = code, .detail = fitted});
}
