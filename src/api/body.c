/* From a body's bytes to UTF-8 text, and from there to a JSON tree where it is JSON. */
#include <ctype.h>
#include <stdint.h>

#include "api/call.h"
#include "api/media.h"
#include "api/utf8.h"

enum { DEEPEST_JSON = 32 };

static cr_text decode(api_call *call)
{
    cr_text body = {call->request->body, call->request->body_size};
    bool big_endian = cr_text_take(&body, "\xFE\xFF");
    if (!big_endian && !cr_text_take(&body, "\xFF\xFE")) {
        cr_text_take(&body, "\uFEFF");
        return body;
    }
    char *utf8 = api_arena_take(&call->arena, 2 * body.size + 1);
    return (cr_text){utf8, utf8 ? utf8_from_utf16(body, big_endian, utf8) : 0};
}

static void fail_at(api_call *call, size_t offset, const char *fault)
{
    cr_text rest = call->text;
    int line = 1 + cr_text_line_ends(cr_text_cut(&rest, offset));
    api_fail(api_at_line(call, line), API_MALFORMED_JSON, "%s, on line %d at %s", fault, line,
             rest.size ? API_QUOTE(rest) : "the end of the body");
}

static bool digit_at(cr_text text, size_t index)
{
    return index < text.size && text.start[index] >= '0' && text.start[index] <= '9';
}

static bool is_sound_unicode_escape(cr_text digits)
{
    for (size_t i = 0; i < 4; i++)
        if (i == digits.size || !isxdigit((unsigned char)digits.start[i])) return false;
    return !cr_text_take(&digits, "0000");
}

/* Moves `index` from a string's opening quote to its closing one, or to a fault, which it names. */
static const char *scan_string(cr_text text, size_t *index)
{
    size_t i = *index + 1;
    const char *fault = NULL;
    for (; i < text.size && text.start[i] != '"'; i++) {
        if ((unsigned char)text.start[i] < ' ') {
            fault = "a JSON string holds a control character; escape it, or close the string";
            break;
        }
        if (text.start[i] != '\\' || ++i == text.size || text.start[i] != 'u') continue;
        if (!is_sound_unicode_escape((cr_text){text.start + i + 1, text.size - i - 1})) {
            fault = "\\u needs four hexadecimal digits, and may not be a NUL";
            i--;
            break;
        }
    }
    *index = i;
    return fault;
}

static bool is_bad_number_part(cr_text text, size_t i)
{
    if (text.start[i] == '.') return !digit_at(text, i + 1) || !digit_at(text, i - 1);
    if (!digit_at(text, i + 1) || digit_at(text, i - 1)) return false;
    size_t before = i - 1 - (i > 1 && text.start[i - 1] == '-');
    return !strchr(".eE+", text.start[before]);
}

/* Refuses what cJSON would let through, or would silently cut short. The rest is cJSON's job. */
static void check_strictly(api_call *call)
{
    cr_text text = call->text;
    int depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char *fault = NULL;
        char next = text.start[i];
        if (next == '"') {
            fault = scan_string(text, &i);
        } else if (next == '{' || next == '[') {
            if (++depth > DEEPEST_JSON) fault = "the JSON is nested deeper than 32 levels";
        } else if (next == '}' || next == ']') {
            depth--;
        } else if ((next == '0' || next == '.') && i > 0 && is_bad_number_part(text, i)) {
            fault = "a JSON number has no leading zero, and has digits on both sides of a point";
        }
        if (fault) {
            fail_at(call, i, fault);
            return;
        }
    }
}

static void parse_json(api_call *call)
{
    check_strictly(call);
    if (api_failed(call)) return;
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

void api_open_body(api_call *call, api_input input)
{
    const api_request *request = call->request;
    if (media_is_multipart(request->content_type)) {
        api_fail(api_whole(call), API_UNSUPPORTED_MEDIA_TYPE,
                 "a multipart body is not read; send the content itself, as "
                 "curl --data-binary @file does");
        return;
    }
    call->text = decode(call);
    cr_text content = cr_text_trim(call->text);
    if (content.size == 0) {
        api_fail(api_whole(call), API_EMPTY_BODY, "the body is empty; send %s",
                 input == API_TAKES_FILE ? "a PBN or LIN file" : "a JSON object");
        return;
    }
    if (cr_text_take(&(cr_text){content.start, content.size}, "\x1F\x8B")) {
        api_fail(api_whole(call), API_UNSUPPORTED_MEDIA_TYPE,
                 "the body is compressed with gzip; send it uncompressed");
        return;
    }
    if (input == API_TAKES_FILE) return;

    size_t valid = utf8_valid_size(call->text);
    if (valid < call->text.size) {
        fail_at(call, valid,
                "save the body as UTF-8, or as UTF-16 with a byte order mark: it has a NUL or a "
                "byte of another encoding");
        return;
    }
    bool is_text = input == API_TAKES_JSON_OR_TEXT && content.start[0] != '{' &&
                   !media_is_json(request->content_type);
    if (input == API_TAKES_JSON_OR_TEXT) {
        bool text = media_is_accepted(request->accept, "text/plain");
        call->wants_text = text == media_is_accepted(request->accept, API_JSON) ? is_text : text;
    }
    if (!is_text) parse_json(call);
}
