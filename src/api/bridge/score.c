/* POST /bridge/score */
#include <limits.h>

#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "cardrules/session.h"

enum { MOST_RESULTS = 10000, QUICK_RESULTS = 100 };

static const api_names methods = NAMES("matchpoints", "cross_imps", "butler", "teams");

/* By cr_side. */
static const api_names name_fields = NAMES("ns", "ew");
static const api_names sides = NAMES("NS", "EW");

static cr_text read_name(api_value value, bool is_required)
{
    if (is_required && !api_present(value))
        api_fail(value, API_MISSING_FIELD, "\"%s\" is required: teams are compared by their names",
                 value.name);
    cr_text name = api_string(value, "a name, as a string");
    if (api_present(value) && name.size == 0) api_fail_expected(value, "a name that is not blank");
    return name;
}

static int read_contract_score(api_value item, cr_vulnerability vulnerability)
{
    cr_bridge_contract contract = bridge_read_contract(item);
    bool is_played = contract.bid != CR_CALL_PASS;
    if (!is_played) bridge_read_seat(api_field(item, "declarer"), CR_NO_SEAT); /* only checked */
    api_value tricks = api_field(item, "tricks");
    int taken = (int)api_integer(is_played ? api_required(tricks) : tricks, 0, CR_BRIDGE_HAND, 0);
    return cr_bridge_north_south_score(contract, vulnerability, taken);
}

static int read_given_score(api_value value)
{
    int score = (int)api_integer(value, -CR_BRIDGE_HIGHEST_SCORE, CR_BRIDGE_HIGHEST_SCORE, 0);
    if (score % 10) api_fail_expected(value, "a multiple of 10");
    return score;
}

static void read_award(api_value awarded, cr_session_result *result)
{
    awarded = api_object(awarded, sides);
    result->is_awarded = true;
    for (int side = 0; side < 2; side++) {
        api_value share = api_required(api_field(awarded, sides[side]));
        result->awarded[side] = cJSON_GetNumberValue(share.json);
        if (!(result->awarded[side] >= 0 && result->awarded[side] <= 100))
            api_fail_expected(share, "a percentage from 0 to 100");
    }
}

static cr_session_result read_result(api_value item, cr_session_method method)
{
    item = api_object(item, NAMES("board", "ns", "ew", "contract", "declarer", "tricks",
                                  "vulnerable", "ns_score", "awarded"));
    cr_session_result result = {
        .board = (int)api_integer(api_required(api_field(item, "board")), 1, INT_MAX, 1)};
    for (int side = 0; side < 2; side++)
        result.names[side] = read_name(api_field(item, name_fields[side]), method == CR_TEAMS);
    cr_vulnerability vulnerability = bridge_read_vulnerability(
        api_field(item, "vulnerable"), cr_bridge_board_vulnerability(result.board));

    api_value score = api_field(item, "ns_score");
    api_value awarded = api_field(item, "awarded");
    api_exclude(awarded, score);
    for (api_names name = NAMES("contract", "declarer", "tricks"); *name; name++)
        api_exclude(api_present(score) ? score : awarded, api_field(item, *name));
    if (api_present(score))
        result.ns_score = read_given_score(score);
    else if (api_present(awarded) && method == CR_TEAMS)
        api_fail(awarded, API_INVALID_VALUE,
                 "teams has no awarded scores; leave the board out, or send \"ns_score\"");
    else if (api_present(awarded))
        read_award(awarded, &result);
    else if (api_present(api_field(item, "contract")))
        result.ns_score = read_contract_score(item, vulnerability);
    else
        api_fail(api_field(item, "contract"), API_MISSING_FIELD,
                 "a result needs \"contract\", \"ns_score\" or \"awarded\"");
    return result;
}

static cr_session read_session(api_value body)
{
    cr_session session = {.method = (cr_session_method)api_choice(api_field(body, "method"),
                                                                  methods, CR_MATCHPOINTS)};
    session.trim = (int)api_integer(api_field(body, "trim"), 0, MOST_RESULTS, 1);
    api_value results = api_required(api_field(body, "results"));
    size_t count = (size_t)api_array_size(results);
    if (count > MOST_RESULTS)
        api_fail(results, API_INVALID_VALUE, "there are %zu results; send at most %d", count,
                 MOST_RESULTS);
    if (api_failed(body.call)) return session;
    session.results = api_arena_take(&body.call->arena, (count + 1) * sizeof *session.results);
    session.ranking = api_arena_take(&body.call->arena, (2 * count + 1) * sizeof *session.ranking);
    API_EACH (item, results)
        session.results[session.result_count++] = read_result(item, session.method);
    return session;
}

static void refuse_repeat(api_value results, const cr_session *session)
{
    const cr_session_result *result = &session->results[session->repeated_result];
    api_value item = api_child(results, cJSON_GetArrayItem(results.json, session->repeated_result));
    api_fail(api_field(item, name_fields[session->repeated_side]), API_INVALID_VALUE,
             "%s plays board %d twice; %s", CR_QUOTE(result->names[session->repeated_side]),
             result->board,
             session->method == CR_TEAMS
                 ? "a team sits once in each direction, at two tables"
                 : "one name is one contestant, so rename one, or use \"method\":\"teams\"");
}

static void put_result(api_node list, const cr_session_result *result, cr_session_method method)
{
    api_node node = api_put_object(list, NULL);
    api_put_integer(node, "board", result->board);
    api_put_integer_or_null(node, "ns_score", !result->is_awarded, result->ns_score);
    api_put_integer_or_null(node, "datum", method == CR_BUTLER && !result->is_awarded,
                            result->datum);
    if (!result->is_counted) {
        api_put_null(node, "points");
        return;
    }
    api_node points = api_put_object(node, "points");
    for (int side = 0; side < 2; side++) api_put_precise(points, sides[side], result->points[side]);
}

static void put_standing(api_node list, const cr_session *session, const cr_standing *standing)
{
    api_node node = api_put_object(list, NULL);
    api_put_text(node, "name", standing->name);
    api_put_integer(node, "rank", standing->rank);
    api_put_integer(node, "boards", standing->boards);
    api_put_precise(node, "points", standing->points);
    if (session->method == CR_MATCHPOINTS)
        api_put_precise(node, "percent", cr_session_percent(session, standing));
    else
        api_put_null(node, "percent");
}

void api_bridge_score(api_call *call)
{
    api_value body = api_body(call, NAMES("method", "trim", "results"));
    cr_session session = read_session(body);
    if (!api_may_take(call,
                      session.result_count <= QUICK_RESULTS ? API_MICROSECONDS : API_MILLISECONDS))
        return;

    cr_session_status status = cr_session_score(&session);
    if (status == CR_SESSION_REPEATS_A_NAME) refuse_repeat(api_field(body, "results"), &session);
    if (status == CR_SESSION_NO_MEMORY) api_fail_for_memory(call);
    if (api_failed(call)) return;

    api_node reply = api_reply_object(call);
    api_put_string(reply, "method", methods[session.method]);
    api_put_integer_or_null(reply, "top", session.method == CR_MATCHPOINTS, session.top);
    api_node results = api_put_array(reply, "results");
    for (int i = 0; i < session.result_count; i++)
        put_result(results, &session.results[i], session.method);
    api_node ranking = api_put_array(reply, "ranking");
    for (int i = 0; i < session.ranking_count; i++)
        put_standing(ranking, &session, &session.ranking[i]);
}
