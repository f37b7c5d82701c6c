#include "api/bridge/session_fields.h"

#include <limits.h>
#include <stdlib.h>

#include "api/bridge/fields.h"
#include "formats/free_text.h"

const char *const bridge_method_names[] = {"matchpoints", "cross_imps", "butler", "teams", NULL};
const char *const bridge_name_fields[] = {"ns", "ew", NULL};

static const api_names sides = NAMES("NS", "EW");

file_scoring bridge_read_scoring(api_value body)
{
    int method = api_choice(api_field(body, "method"), bridge_method_names, BOARD_UNKNOWN);
    int trim = (int)api_integer(api_field(body, "trim"), 0, CR_SESSION_MOST_RESULTS, 1);
    return (file_scoring){method, trim};
}

/* Names that are pasted from a page or a spreadsheet look alike, but differ in their spaces. */
static cr_text with_plain_spaces(api_call *call, cr_text name)
{
    char *plain = name.size ? api_arena_alloc(&call->arena, name.size) : NULL;
    return plain ? free_text_with_plain_spaces(name, plain) : name;
}

static cr_text read_name(api_value value)
{
    cr_text name = with_plain_spaces(value.call, api_string(value, "a name, as a string"));
    if (api_present(value) && name.size == 0) api_fail_expected(value, "a name that is not blank");
    return name;
}

static void read_contract(api_value item, file_result *result)
{
    result->kind = RESULT_CONTRACT;
    result->contract = bridge_read_contract(item);
    bool is_played = result->contract.bid != CR_CALL_PASS;
    if (!is_played) bridge_read_seat(api_field(item, "declarer"), CR_NO_SEAT); /* only checked */
    api_value tricks = api_field(item, "tricks");
    result->tricks =
        (int)api_integer(is_played ? api_required(tricks) : tricks, 0, CR_BRIDGE_HAND, 0);
}

static void read_score(api_value value, file_result *result)
{
    result->kind = RESULT_SCORE;
    result->ns_score =
        (int)api_integer(value, -CR_BRIDGE_HIGHEST_SCORE, CR_BRIDGE_HIGHEST_SCORE, 0);
    if (result->ns_score % 10) api_fail_expected(value, "a multiple of 10");
}

static cr_award read_award(api_value value)
{
    if (cJSON_IsString(value.json)) {
        int kind = cr_text_index(api_string(value, ""), cr_average_names);
        if (kind >= 0) return (cr_award){.kind = (cr_award_kind)kind};
    }
    double percent = cJSON_GetNumberValue(value.json);
    if (!(percent >= 0 && percent <= 100))
        api_fail_expected(value, "a percentage from 0 to 100, or \"A+\", \"A\" or \"A-\"");
    return (cr_award){CR_AWARD_PERCENT, percent};
}

static void read_awards(api_value awarded, file_result *result)
{
    result->kind = RESULT_AWARDED;
    awarded = api_object(awarded, sides);
    for (int side = 0; side < 2; side++)
        result->awarded[side] = read_award(api_required(api_field(awarded, sides[side])));
}

file_result bridge_read_result(api_value item)
{
    item = api_object(item, NAMES("board", "ns", "ew", "contract", "declarer", "tricks",
                                  "vulnerable", "ns_score", "awarded"));
    file_result result = {
        .board = (int)api_integer(api_required(api_field(item, "board")), 1, INT_MAX, 1),
        .vulnerability = BOARD_UNKNOWN};
    for (int side = 0; side < 2; side++)
        result.names[side] = read_name(api_field(item, bridge_name_fields[side]));
    api_value vulnerable = api_field(item, "vulnerable");
    if (api_present(vulnerable))
        result.vulnerability =
            (int)bridge_read_vulnerability(vulnerable, cr_bridge_board_vulnerability(result.board));

    api_value score = api_field(item, "ns_score");
    api_value awarded = api_field(item, "awarded");
    api_exclude(awarded, score);
    for (api_names name = NAMES("contract", "declarer", "tricks"); *name; name++)
        api_exclude(api_present(score) ? score : awarded, api_field(item, *name));
    if (api_present(score))
        read_score(score, &result);
    else if (api_present(awarded))
        read_awards(awarded, &result);
    else if (api_present(api_field(item, "contract")))
        read_contract(item, &result);
    else
        api_fail(api_field(item, "contract"), API_MISSING_FIELD,
                 "a result needs \"contract\", \"ns_score\" or \"awarded\"");
    return result;
}

static int compare_contestants(const void *left, const void *right)
{
    const file_contestant *one = left;
    const file_contestant *other = right;
    return free_text_compare(one->name, other->name);
}

void bridge_read_contestants(api_value body, file_session *session)
{
    api_call *call = body.call;
    api_value names = api_field(body, "names");
    if (!cJSON_IsObject(names.json)) {
        api_fail_expected(names, "an object, such as {\"3\":\"Ann & Bob\"}");
        return;
    }
    size_t capacity = (size_t)cJSON_GetArraySize(names.json) + 1;
    file_contestant *list = api_arena_alloc(&call->arena, capacity * sizeof *list);
    size_t count = 0;
    API_EACH (field, names) {
        if (cJSON_IsNull(field.json)) continue;
        cr_text name = with_plain_spaces(call, cr_text_of(field.name));
        if (!name.size)
            api_fail(field, API_INVALID_VALUE,
                     "a key of \"names\" is blank; use a name from the results");
        cr_text players = with_plain_spaces(call, api_string(field, "the players, as a string"));
        if (players.size) list[count++] = (file_contestant){name, players};
    }
    if (api_failed(call)) return;
    qsort(list, count, sizeof *list, compare_contestants);
    for (size_t i = 1; i < count; i++)
        if (compare_contestants(&list[i - 1], &list[i]) == 0)
            api_fail(names, API_INVALID_VALUE, "%s is in \"names\" twice; send it once",
                     CR_QUOTE(list[i].name));
    session->contestants = list;
    session->contestant_count = (int)count;
}

cr_text bridge_players_of(const file_session *session, cr_text name)
{
    if (!session->contestant_count) return cr_text_of("");
    const file_contestant *found =
        bsearch(&(file_contestant){.name = name}, session->contestants,
                (size_t)session->contestant_count, sizeof *found, compare_contestants);
    return found ? found->players : cr_text_of("");
}

void bridge_put_scoring(api_node parent, file_scoring scoring)
{
    api_put_string(parent, "method", bridge_method_names[scoring.method]);
    if (scoring.method == CR_BUTLER) api_put_integer(parent, "trim", scoring.trim);
}

static void put_award(api_node parent, const char *key, cr_award award)
{
    if (award.kind == CR_AWARD_PERCENT)
        api_put_precise(parent, key, award.percent);
    else
        api_put_string(parent, key, cr_average_names[award.kind]);
}

void bridge_put_result(api_node list, const file_result *result)
{
    api_node item = api_put_object(list, NULL);
    api_put_integer(item, "board", result->board);
    if (result->vulnerability != BOARD_UNKNOWN)
        api_put_string(item, "vulnerable",
                       cr_vulnerability_name((cr_vulnerability)result->vulnerability));
    for (int side = 0; side < 2; side++) {
        cr_text name = with_plain_spaces(list.call, result->names[side]);
        if (name.size) api_put_text(item, bridge_name_fields[side], name);
    }
    if (result->kind == RESULT_SCORE) {
        api_put_integer(item, "ns_score", result->ns_score);
    } else if (result->kind == RESULT_AWARDED) {
        api_node awarded = api_put_object(item, "awarded");
        for (int side = 0; side < 2; side++) put_award(awarded, sides[side], result->awarded[side]);
    } else {
        api_put_string(item, "contract", cr_bridge_contract_name(result->contract));
        if (result->contract.bid == CR_CALL_PASS) return;
        api_put_string(item, "declarer", cr_seat_name(result->contract.declarer));
        api_put_integer(item, "tricks", result->tricks);
    }
}
