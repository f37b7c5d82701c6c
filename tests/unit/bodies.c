/* What holds for every route: encodings, strict JSON, the two forms, the query, and memory. */
#include "base/utf8.h"
#include "support/call.h"
#include "support/samples.h"

#define HINT "/doudizhu/hint"
#define MALFORMED "{'code':'malformed_json','status':400,'title':'Bad Request'}"

TEST_CASES(what_cjson_would_let_through_is_refused, HINT, {"no body", "", "{'code':'empty_body'}"},
           {"only blanks", "\uFEFF \r\n", "{'code':'empty_body'}"},
           {"a word after the object", "{'hand':[3]} x", MALFORMED, "more follows"},
           {"two objects", "{'hand':[3]}{}", MALFORMED},
           {"the fault's line", "{\n'hand':\n[3,]}", PROBLEM_ON_LINE("malformed_json", 3)},
           {"an unclosed array", "{'hand':[3", MALFORMED, "cut short"},
           {"an escaped NUL", "{'hand':['3\\u0000x']}", MALFORMED, "NUL"},
           {"an escape without digits", "{'hand':['3\\uZZZZ']}", MALFORMED},
           {"an escape cut short", "{'hand':['3\\u00", MALFORMED},
           {"a backslash at the end", "{'hand':['\\", MALFORMED},
           {"half a surrogate pair", "{'hand':['\\ud800']}", MALFORMED},
           {"a line end in a string", "{'hand':'3\n4'}", MALFORMED, "control character"},
           {"a control character", "{'hand':\x01[3]}", MALFORMED, "control character"},
           {"a leading zero", "{'hand':[03]}", MALFORMED, "leading zero"},
           {"a negative leading zero", "{'hand':[-03]}", MALFORMED},
           {"a bare point", "{'hand':[3.]}", MALFORMED},
           {"a byte of Latin-1", "{'hand':['\xFF']}", MALFORMED, "UTF-8"},
           {"an overlong character", "{'hand':['\xC0\xB3']}", MALFORMED},
           {"a surrogate in UTF-8", "{'hand':['\xED\xA0\x80']}", MALFORMED},
           {"a character cut short", "3,4\n\xE2\x99", PROBLEM_ON_LINE("malformed_json", 2)},
           {"gzip", "\x1F\x8B\x08", "{'code':'unsupported_media_type'}", "gzip"},
           {"a field twice", "{'hand':[3],'hand':[4]}", PROBLEM("invalid_value", "/hand"), "twice"},
           {"a field in capitals", "{'Hand':[3]}", PROBLEM("unknown_field", "/Hand"),
            "hand, last_play"},
           {"a name that needs escapes", "{'a/b~':null}", PROBLEM("unknown_field", "/a~1b~0")},
           {"an empty name", "{'':1}", PROBLEM("unknown_field", "/")},
           {"odd but valid JSON",
            "{'hand':[300e-02,0.4e+01,5.00,'\\u0036'],'last_play':[5],'all':null}", "{'hint':[6]}"})

TEST_CASES(what_javascript_allows_and_json_does_not_is_named, HINT,
           {"a comment before the object", "// hint\n{'hand':[3]}", MALFORMED, "comment"},
           {"a block comment before it", "/* hint */{'hand':[3]}", MALFORMED, "comment"},
           {"a shell comment before it", "# hint\n{'hand':[3]}", MALFORMED, "comment"},
           {"a comment inside", "{'hand':[3] // low\n}", MALFORMED, "comment"},
           {"a comment after it", "{'hand':[3]} /* low */", MALFORMED, "comment"},
           {"a comma before a bracket", "{'hand':[3, ]}", MALFORMED, "comma"},
           {"a comma before a brace", "{'hand':[3],\n}", MALFORMED, "comma"},
           {"either in a string", "{'hand':'3 // ,]'}", PROBLEM("invalid_card", "/hand")})

TEST(single_quotes_are_named)
{
    expect_part(call_with(HINT, (api_request){.body = "{'hand':[3]}"}).body, "double quotes");
}

TEST(json_may_nest_32_deep_and_no_more)
{
    for (int depth = 31; depth <= 32; depth++)
        expect_json(call(HINT, format("{'hand':%s%s}", repeated("[", depth), repeated("]", depth))),
                    depth == 31 ? PROBLEM("invalid_card", "/hand/0") : MALFORMED);
}

TEST(a_nul_is_refused)
{
    const char body[] = "{\"hand\":[3]}       \0        ";
    ck_assert_int_eq(call_with(HINT, (api_request){body, sizeof body - 1}).code,
                     API_MALFORMED_JSON);
}

TEST(a_callers_text_is_quoted_short_and_whole)
{
    for (int pad = 0; pad < 4; pad++) {
        const char *body =
            format("{\"hand\":[\"%s\\n%s\"]}", repeated("x", pad), repeated("🂡", 500));
        api_reply reply = call_with(HINT, (api_request){.body = body});
        ck_assert_uint_lt(reply.size, 400);
        ck_assert_uint_eq(cr_utf8_valid_size(cr_text_of(reply.body)), reply.size);
        expect_part(reply.body, "🂡…");
    }
}

TEST(utf_16_is_read_in_both_byte_orders)
{
    static const uint16_t units[] = {0xFEFF, '3',  0xFF0C, '5',    0x2660,
                                     0xA0,   '\n', '4',    0xD83C, 0xDCA1};
    for (int big = 0; big < 2; big++) {
        uint8_t bytes[sizeof units];
        for (int i = 0; i < COUNT(units); i++) {
            bytes[2 * i + big] = (uint8_t)units[i];
            bytes[2 * i + !big] = (uint8_t)(units[i] >> 8);
        }
        const char *body = (const char *)bytes;
        ck_assert_str_eq(call_with(HINT, (api_request){body, 16}).body, "[5]\n");
        ck_assert_int_eq(call_with(HINT, (api_request){body, 17}).code, API_MALFORMED_JSON);
        ck_assert_int_eq(call_with(HINT, (api_request){body, 18}).code, API_MALFORMED_JSON);
        expect_part(call_with(HINT, (api_request){body, 20}).body, "4🂡");
    }
}

#define AS_JSON "{\"hand\":[5],\"last_play\":[4]}"
#define AS_TEXT "[5]\n[4]"

static const struct {
    const char *label;
    const char *body, *content_type, *accept, *reply_type;
} forms[] = {
    {"JSON", AS_JSON, NULL, NULL, API_JSON},
    {"JSON sent as text", AS_JSON, "text/plain", "*/*", API_JSON},
    {"both accepted", AS_JSON, NULL, "application/json, text/plain, */*", API_JSON},
    {"text accepted, in capitals", AS_JSON, NULL, "TEXT/PLAIN; q=0.5", API_TEXT},
    {"text refused", AS_JSON, NULL, "text/plain;q=0", API_JSON},
    {"JSON refused", AS_JSON, NULL, "text/plain, application/json;q=0.0", API_TEXT},
    {"text weighs more", AS_JSON, NULL, "application/json;q=0.5, text/plain", API_TEXT},
    {"JSON weighs more", AS_TEXT, NULL, "text/plain;q=0.25, application/json; Q=0.3", API_JSON},
    {"by a thousandth", AS_JSON, NULL, "text/plain;q=1.0, application/json;q=0.999", API_TEXT},
    {"equal weights", AS_TEXT, NULL, "application/json;q=0.5, text/plain;q=0.500", API_TEXT},
    {"any text", AS_JSON, NULL, "text/*", API_TEXT},
    {"any application type", AS_TEXT, NULL, "application/*, */*;q=0.1", API_JSON},
    {"a wildcard weighs more", AS_JSON, NULL, "application/json;q=0.1, */*", API_TEXT},
    {"the most specific range", AS_TEXT, NULL, "text/*, text/plain;q=0.1, */*;q=0.2", API_JSON},
    {"anything but text", AS_TEXT, NULL, "*/*, text/plain;q=0", API_JSON},
    {"a name beats a wildcard", AS_TEXT, NULL, "application/json, */*", API_JSON},
    {"neither accepted", AS_TEXT, NULL, "image/png", API_TEXT},
    {"a browser's", AS_JSON, NULL, "text/html,application/xml;q=0.9,*/*;q=0.8", API_JSON},
    {"no 0 before the point", AS_TEXT, NULL, "text/plain;q=.2, */*;q=.3", API_JSON},
    {"a quoted comma", AS_TEXT, NULL, "text/plain;x=\"\\\",\";q=0.1, */*;q=0.2", API_JSON},
    {"text sent as a form", AS_TEXT, "application/x-www-form-urlencoded", NULL, API_TEXT},
    {"text, with both accepted", AS_TEXT, NULL, "application/json, text/plain, */*", API_TEXT},
    {"text, with JSON accepted", AS_TEXT, NULL, "application/json", API_JSON},
    {"text sent as JSON", AS_TEXT, "Application/JSON; charset=utf-8", NULL, API_PROBLEM_JSON},
    {"text sent as a JSON subtype", "[5]", "application/vnd.game+json", "text/plain",
     API_PROBLEM_JSON},
    {"multipart", AS_JSON, "multipart/form-data; boundary=x", NULL, API_PROBLEM_JSON},
};

TEST_TABLE(the_reply_has_the_requests_form_unless_accept_prefers_the_other, forms)
{
    api_request request = {forms[row].body, 0, forms[row].content_type, forms[row].accept};
    ck_assert_str_eq(call_with(HINT, request).content_type, forms[row].reply_type);
}

TEST(options_may_come_from_the_query_and_the_body_wins)
{
    expect_json(call(HINT "?key=1&variant=STANDARD", "{'hand':[3]}"), "{'variant':'standard'}");
    expect_json(call(HINT "?variant=x", "{'hand':[3],'variant':'classic'}"),
                "{'variant':'classic'}");
    const char *refused = "{'code':'invalid_value','parameter':'variant','pointer':'absent'}";
    expect_json(call(HINT "?variant=\xFF", "{'hand':[3]}"), refused);
    expect_json(call(HINT "?variant", "3\n4"), refused);
    expect_json(call(HINT "?variant=classic&variant=standard", "{'hand':[3]}"), refused);
}

static const struct {
    const char *label;
    const char *target, *body;
} hungry[] = {
    {"a diagram", "/bridge/sort", CLASSIC_DEAL},
    {"a refused deal", "/bridge/sort", "{'deals':[{'dealer':'N','deck':['x']}]}"},
    {"a bridge round", "/bridge/round?viewer=S",
     "{'pbn':'" ORDERLY_DEAL "','auction':'1C p p p','play':'DJ'}"},
    {"an import", "/bridge/import", "[Deal '" ORDERLY_DEAL "']\n[Board 'x']"},
    {"winners", "/blackjack/winners", "{'players':['K 9'],'croupier':'K 8'}"},
    {"a blackjack round", "/blackjack/round", "{'players':[{'bet':1}],'deck':'2 3 4 5'}"},
    {"advice", "/blackjack/advice", "{'hand':'K K','upcard':9}"},
    {"a text hint", HINT, "3,5\n4"},
    {"all hints", HINT, "{'hand':'3455','all':true}"},
    {"a check", "/doudizhu/check", "{'cards':[3]}"},
    {"an endgame", "/doudizhu/solve", "{'hand':'3A','opponent':'K','all':true}"},
};

TEST_TABLE(wherever_the_memory_limit_is_met_the_request_is_too_large, hungry)
{
    api_request request = {.body = with_double_quotes(hungry[row].body)};
    const char *whole = call_with(hungry[row].target, request).body;
    api_host host = usual_host();
    api_reply reply;
    host.memory_limit = 1;
    while ((reply = call_on(host, hungry[row].target, request)).code == API_BODY_TOO_LARGE)
        host.memory_limit += 8;
    ck_assert_uint_gt(host.memory_limit, 1);
    ck_assert_str_eq(reply.body, whole);
}
