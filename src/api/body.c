/* Opens a body: refuses what is not text, and parses what is JSON. */
#include "api/call.h"
#include "api/decode.h"
#include "api/media.h"
#include "api/strict.h"
#include "base/utf8.h"

static void fail_at(api_call *call, size_t offset, const char *fault)
{
    cr_text rest = call->text;
    int line = 1 + cr_text_line_ends(cr_text_cut(&rest, offset));
    api_fail(api_at_line(call, line), API_MALFORMED_JSON, "%s, on line %d at %s", fault, line,
             rest.size ? CR_QUOTE(rest) : "the end of the body");
}

static void parse_json(api_call *call)
{
    size_t offset;
    const char *fault = strict_json_fault(call->text, &offset);
    if (fault) {
        fail_at(call, offset, fault);
        return;
    }
    const char *end = call->text.start;
    const cJSON *json = cJSON_ParseWithLengthOpts(call->text.start, call->text.size, &end, false);
    cr_text rest = call->text;
    size_t parsed = cr_text_cut(&rest, (size_t)(end - rest.start)).size;
    if (!json)
        fail_at(call, parsed, "the body is not valid JSON, or is cut short");
    else if (cr_text_trim(rest).size)
        fail_at(call, parsed, "the body must be one JSON object, but more follows");
    else if (!cJSON_IsObject(json))
        api_fail(api_whole(call), API_MALFORMED_JSON,
                 "the body must be one JSON object, {…}, with a name for each field");
    else
        call->json = json;
}

/* An object, perhaps after a comment, which is then refused by name. "#" alone also ends the
 * classic problem's list of deals. */
static bool looks_like_json(cr_text content)
{
    if (cr_text_take(&content, "#")) return content.size && content.start[content.size - 1] == '}';
    return cr_text_take(&content, "{") || cr_text_take(&content, "//") ||
           cr_text_take(&content, "/*");
}

void api_open_body(api_call *call, api_input input)
{
    const api_request *request = call->request;
    if (media_is_multipart(request->content_type)) {
        api_fail(api_whole(call), API_UNSUPPORTED_MEDIA_TYPE,
                 "a multipart body is not read; send the content itself%s",
                 api_hint_for(call, API_HINT_MULTIPART));
        return;
    }
    if (cr_text_take(&(cr_text){request->body, request->body_size}, "\x1F\x8B")) {
        api_fail(api_whole(call), API_UNSUPPORTED_MEDIA_TYPE,
                 "the body is compressed with gzip; send it uncompressed");
        return;
    }
    api_decode_body(call, input);
    if (api_failed(call)) return;
    cr_text content = cr_text_trim(call->text);
    if (content.size == 0 && input == API_TAKES_JSON_OR_NOTHING) {
        call->json = cJSON_CreateObject();
        return;
    }
    if (content.size == 0) {
        api_fail(api_whole(call), API_EMPTY_BODY, "the body is empty; send %s",
                 input == API_TAKES_FILE ? "a PBN or LIN file" : "a JSON object");
        return;
    }
    if (input == API_TAKES_FILE) return;

    size_t valid = cr_utf8_valid_size(call->text);
    if (valid < call->text.size) {
        fail_at(call, valid,
                "save the body as UTF-8, or as UTF-16 with a byte order mark: it has a NUL or a "
                "byte of another encoding");
        return;
    }
    bool is_text = input == API_TAKES_JSON_OR_TEXT && !looks_like_json(content) &&
                   !media_is_json(request->content_type);
    call->wants_text =
        input == API_TAKES_JSON_OR_TEXT && media_prefers_text(request->accept, is_text);
    if (!is_text) parse_json(call);
}
