#include "support/round_trip.h"

#include <stdlib.h>

#include "api/api.h"
#include "cardrules/buffer.h"

static const cJSON *field(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static api_reply post(const char *path, const char *body, size_t size, const char *format)
{
    api_request request = {.body = body, .body_size = size};
    if (format) api_add_query(&request, "format", format);
    return api_serve(api_find_route(path), &request, &(api_host){.pace = API_SECONDS});
}

static api_reply post_json(const char *path, const cJSON *json, const char *format)
{
    char *body = cJSON_PrintUnformatted(json);
    api_reply reply = post(path, body, strlen(body), format);
    free(body);
    return reply;
}

static bool are_judged_alike(const cJSON *sent, const cJSON *back)
{
    api_reply one = post_json("/bridge/round", sent, NULL);
    api_reply other = post_json("/bridge/round", back, NULL);
    bool alike =
        one.status == 200 && one.size == other.size && memcmp(one.body, other.body, one.size) == 0;
    free(one.body);
    free(other.body);
    const cJSON *number = field(sent, "board");
    return alike &&
           (number ? cJSON_Compare(number, field(back, "board"), true) : !field(back, "board"));
}

/* A text with nothing left may be left out, as may one that has become "?". */
static void add_essence(cr_buffer *out, const char *name, const cJSON *string, bool as_lin)
{
    size_t start = out->size;
    for (cr_text text = cr_text_of(string ? string->valuestring : ""); text.size;) {
        if (cr_text_cut(&text, cr_text_blank(text)).size || cr_text_take(&text, "\xC2\x85") ||
            cr_text_take(&text, "\u2028") || cr_text_take(&text, "\u2029"))
            continue;
        char next = cr_text_cut(&text, 1).start[0];
        if ((unsigned char)next > ' ' && !strchr(as_lin ? "\x7F?|," : "\x7F?{}[%", next))
            cr_buffer_add_char(out, next);
    }
    if (out->size > start) cr_buffer_printf(out, " is %s\n", name);
}

static cr_buffer describe(const cJSON *record, bool as_lin, char *space)
{
    cr_buffer out = cr_buffer_open(space, 1, SIZE_MAX);
    const char *const *names =
        as_lin ? CR_WORDS("event", "room") : CR_WORDS("event", "room", "site", "date");
    for (const char *const *name = names; *name; name++)
        add_essence(&out, *name, field(record, *name), as_lin);
    for (const char *const *side = CR_WORDS("NS", "EW"); *side; side++)
        add_essence(&out, *side, field(field(record, "teams"), *side), as_lin);
    for (const char *const *seat = CR_WORDS("N", "E", "S", "W"); *seat; seat++)
        add_essence(&out, *seat, field(field(record, "players"), *seat), as_lin);
    const cJSON *item;
    cJSON_ArrayForEach(item, field(record, "alerts"))
    {
        cr_buffer_printf(&out, "call %d has an alert\n", field(item, "index")->valueint);
        add_essence(&out, "its text", field(item, "text"), as_lin);
    }
    cJSON_ArrayForEach(item, field(record, "comments"))
        add_essence(&out, "a comment", item, as_lin);
    return out;
}

static bool say_the_same(const cJSON *sent, const cJSON *back, bool as_lin)
{
    char spaces[2];
    cr_buffer one = describe(sent, as_lin, &spaces[0]);
    cr_buffer other = describe(back, as_lin, &spaces[1]);
    bool same = strcmp(cr_buffer_string(&one), cr_buffer_string(&other)) == 0;
    cr_buffer_close(&one);
    cr_buffer_close(&other);
    return same;
}

static const char *difference(const cJSON *sent, const cJSON *back, bool as_lin)
{
    int count = cJSON_GetArraySize(field(sent, "boards"));
    if (cJSON_GetArraySize(field(back, "boards")) != count) return "the number of boards changes";
    if (cJSON_GetArraySize(field(back, "problems"))) return "the exported file has a problem";
    for (int i = 0; i < count; i++) {
        if (!are_judged_alike(cJSON_GetArrayItem(field(sent, "boards"), i),
                              cJSON_GetArrayItem(field(back, "boards"), i)))
            return "a board changes";
        if (!say_the_same(cJSON_GetArrayItem(field(sent, "records"), i),
                          cJSON_GetArrayItem(field(back, "records"), i), as_lin))
            return "a record changes";
    }
    return NULL;
}

const char *round_trip_fault(const cJSON *request, bool as_lin)
{
    api_reply file = post_json("/bridge/export", request, as_lin ? "lin" : "pbn");
    const char *fault = "export refuses the boards";
    if (file.status == 200) {
        api_reply imported = post("/bridge/import", file.body, file.size, NULL);
        cJSON *back = cJSON_ParseWithLength(imported.body, imported.size);
        fault = difference(request, back, as_lin);
        cJSON_Delete(back);
        free(imported.body);
    }
    free(file.body);
    return fault;
}
