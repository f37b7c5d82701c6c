#include "support/round_trip.h"

#include <stdlib.h>

#include "api/api.h"
#include "base/buffer.h"
#include "formats/pbn/date.h"
#include "formats/session.h"

static const cJSON *field(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static const char *string_field(const cJSON *object, const char *name)
{
    return cJSON_GetStringValue(field(object, name));
}

static api_reply post(const char *path, const char *body, size_t size, const char *format)
{
    api_request request = {.body = body, .body_size = size};
    if (format) api_add_query(&request, "format", format);
    return api_serve(api_find_route(path), &request, &(api_host){.time_class = API_SECONDS});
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
static void add_essence(cr_buffer *out, const char *name, const char *string, bool as_lin)
{
    size_t start = out->size;
    for (cr_text text = cr_text_of(string ? string : ""); text.size;) {
        if (cr_text_cut(&text, cr_text_blank(text)).size || cr_text_take(&text, "\xC2\x85") ||
            cr_text_take(&text, "\u2028") || cr_text_take(&text, "\u2029"))
            continue;
        char next = cr_text_cut(&text, 1).start[0];
        if ((unsigned char)next > ' ' && !strchr(as_lin ? "\x7F?|," : "\x7F?{}[%", next))
            cr_buffer_add_char(out, next);
    }
    if (out->size > start) cr_buffer_printf(out, " is %s\n", name);
}

/* A date may change its form, and LIN may seat a board with no room in the open one. */
static cr_buffer describe(const cJSON *record, bool as_lin, char *space)
{
    cr_buffer out = cr_buffer_open(space, 1, SIZE_MAX);
    const char *room = string_field(record, "room");
    add_essence(&out, "event", string_field(record, "event"), as_lin);
    add_essence(&out, "room", !room && as_lin ? "open" : room, as_lin);
    if (!as_lin) {
        const char *written = string_field(record, "date");
        pbn_date date;
        bool is_date = written && pbn_parse_date(cr_text_of(written), &date);
        add_essence(&out, "date", is_date ? date.string : written, as_lin);
        add_essence(&out, "site", string_field(record, "site"), as_lin);
    }
    for (const char *const *side = CR_WORDS("NS", "EW"); *side; side++)
        add_essence(&out, *side, string_field(field(record, "teams"), *side), as_lin);
    for (const char *const *seat = CR_WORDS("N", "E", "S", "W"); *seat; seat++)
        add_essence(&out, *seat, string_field(field(record, "players"), *seat), as_lin);
    const cJSON *item;
    cJSON_ArrayForEach(item, field(record, "alerts"))
    {
        cr_buffer_printf(&out, "call %d has an alert\n", field(item, "index")->valueint);
        add_essence(&out, "its text", string_field(item, "text"), as_lin);
    }
    cJSON_ArrayForEach(item, field(record, "comments"))
        add_essence(&out, "a comment", item->valuestring, as_lin);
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

/* A table holds any name but "-", and one with control characters, which become spaces. */
static bool fits_table(const char *name)
{
    for (const char *next = name; next && *next; next++)
        if ((unsigned char)*next < ' ' || *next == '\x7F') return false;
    return !name || strcmp(name, "-") != 0;
}

static bool all_names_fit(const cJSON *results)
{
    const cJSON *result;
    cJSON_ArrayForEach(result, results)
    {
        if (!fits_table(string_field(result, "ns")) || !fits_table(string_field(result, "ew")))
            return false;
    }
    return true;
}

static cr_vulnerability vulnerability_of(const cJSON *result)
{
    cr_vulnerability vulnerability =
        cr_bridge_board_vulnerability(field(result, "board")->valueint);
    const char *given = string_field(result, "vulnerable");
    if (given) cr_vulnerability_parse(cr_text_of(given), &vulnerability);
    return vulnerability;
}

static int score_of(const cJSON *result)
{
    if (field(result, "ns_score")) return field(result, "ns_score")->valueint;
    cr_bridge_contract contract = {.bid = CR_CALL_PASS};
    cr_bridge_contract_parse(cr_text_of(string_field(result, "contract")), &contract);
    if (contract.bid == CR_CALL_PASS) return 0;
    contract.declarer = cr_seat_parse(cr_text_of(string_field(result, "declarer")));
    return cr_bridge_north_south_score(contract, vulnerability_of(result),
                                       field(result, "tricks")->valueint);
}

/* All that scoring takes from a result; from malloc. */
static char *describe_result(const cJSON *result, bool with_names)
{
    char space;
    cr_buffer out = cr_buffer_open(&space, 1, SIZE_MAX);
    cr_buffer_printf(&out, "board %d", field(result, "board")->valueint);
    const cJSON *awarded = field(result, "awarded");
    for (const char *const *side = CR_WORDS("NS", "EW"); awarded && *side; side++) {
        if (string_field(awarded, *side))
            cr_buffer_printf(&out, "\n%s", string_field(awarded, *side));
        else
            cr_buffer_printf(&out, "\n%.9f%%", field(awarded, *side)->valuedouble);
    }
    if (!awarded) cr_buffer_printf(&out, "\n%d", score_of(result));
    for (const char *const *side = CR_WORDS("ns", "ew"); with_names && *side; side++)
        cr_buffer_printf(&out, "\n%s", field(result, *side) ? string_field(result, *side) : "");
    char *description = strdup(cr_buffer_string(&out));
    cr_buffer_close(&out);
    return description;
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* Sorted, and ended by NULL; from malloc. */
static char **describe_results(const cJSON *results, bool with_names)
{
    char **list = calloc((size_t)cJSON_GetArraySize(results) + 1, sizeof *list);
    if (!list) abort();
    size_t count = 0;
    const cJSON *result;
    cJSON_ArrayForEach(result, results) list[count++] = describe_result(result, with_names);
    qsort(list, count, sizeof *list, compare_strings);
    return list;
}

static void free_descriptions(char **list)
{
    for (char **item = list; *item; item++) free(*item);
    free(list);
}

static int count_of(const char *part, const char *text)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

/* A game with no table gives its own result. That may repeat a name, and so change them all. */
static bool results_survive(const cJSON *sent, const cJSON *back, int games_without_table)
{
    int added = cJSON_GetArraySize(back) - cJSON_GetArraySize(sent);
    if (added > games_without_table) return false;
    bool with_names = added == 0 && all_names_fit(sent);
    char **wanted = describe_results(sent, with_names);
    char **found = describe_results(back, with_names);
    char **next = wanted;
    for (char **item = found; *item && *next; item++) next += strcmp(*item, *next) == 0;
    bool has_all = !*next;
    free_descriptions(wanted);
    free_descriptions(found);
    return has_all;
}

static bool is_same_field(const cJSON *sent, const cJSON *back, const char *name)
{
    if (!field(sent, name)) return !field(back, name);
    return cJSON_Compare(field(sent, name), field(back, name), true);
}

static const char *session_difference(const cJSON *sent, const cJSON *back, const char *file)
{
    int games_without_table =
        count_of("\r\n[Event \"", file) - count_of("\r\n[ScoreTable \"", file);
    if (!results_survive(field(sent, "results"), field(back, "results"), games_without_table))
        return "the results change";
    if (!is_same_field(sent, back, "method") || !is_same_field(sent, back, "trim"))
        return "the method changes";
    return is_same_field(sent, back, "names") ? NULL : "the names change";
}

static const char *layout_fault(cr_text file)
{
    if (memchr(file.start, '\t', file.size)) return "the file has a tab";
    while (file.size) {
        size_t size = file.size;
        cr_text line = cr_text_line(&file);
        if (size - file.size != line.size + 2) return "a line does not end in CRLF";
        if (size - file.size > 255) return "a line is too long";
    }
    return NULL;
}

static const char *difference(const cJSON *sent, const cJSON *back, const char *file, bool as_lin)
{
    int count = cJSON_GetArraySize(field(sent, "boards"));
    if (cJSON_GetArraySize(field(back, "boards")) != count) return "the number of boards changes";
    /* Results with no board are in a game with no deal, which is reported. */
    int dealless = as_lin ? 0 : count_of("\r\n[Deal \"?\"]", file);
    if (cJSON_GetArraySize(field(back, "problems")) != dealless)
        return "the exported file has a problem";
    for (int i = 0; i < count; i++) {
        if (!are_judged_alike(cJSON_GetArrayItem(field(sent, "boards"), i),
                              cJSON_GetArrayItem(field(back, "boards"), i)))
            return "a board changes";
        if (!say_the_same(cJSON_GetArrayItem(field(sent, "records"), i),
                          cJSON_GetArrayItem(field(back, "records"), i), as_lin))
            return "a record changes";
    }
    if (as_lin) return NULL;
    const char *fault = layout_fault(cr_text_of(file));
    return fault ? fault : session_difference(sent, back, file);
}

/* A copy in which each result has the vulnerability that /bridge/score would give it, since an
 * export would give it its board's. */
static cJSON *with_vulnerabilities(const cJSON *request)
{
    cJSON *copy = cJSON_Duplicate(request, true);
    cJSON *result;
    cJSON_ArrayForEach(result, field(copy, "results"))
    {
        if (!field(result, "vulnerable"))
            cJSON_AddStringToObject(result, "vulnerable",
                                    cr_vulnerability_name(vulnerability_of(result)));
    }
    return copy;
}

const char *round_trip_fault(const cJSON *request, bool as_lin)
{
    cJSON *sent = with_vulnerabilities(request);
    api_reply file = post_json("/bridge/export", sent, as_lin ? "lin" : "pbn");
    const char *fault = "export refuses the boards";
    if (file.status == 200) {
        api_reply imported = post("/bridge/import", file.body, file.size, NULL);
        cJSON *back = cJSON_ParseWithLength(imported.body, imported.size);
        char *text = strndup(file.body, file.size);
        fault = difference(sent, back, text, as_lin);
        free(text);
        cJSON_Delete(back);
        free(imported.body);
    }
    free(file.body);
    cJSON_Delete(sent);
    return fault;
}
