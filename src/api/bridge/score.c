/* POST /bridge/score */
#include "api/bridge/fields.h"
#include "api/bridge/session_fields.h"
#include "api/handlers.h"

enum { QUICK_RESULTS = 100 };

/* By cr_side. */
static const api_names sides = NAMES("NS", "EW");

static void check_team_result(api_value item, const file_result *result)
{
    for (int side = 0; side < 2; side++)
        if (!result->names[side].size)
            api_fail(api_field(item, bridge_name_fields[side]), API_MISSING_FIELD,
                     "\"%s\" is required: teams are compared by their names",
                     bridge_name_fields[side]);
    if (result->kind == RESULT_AWARDED)
        api_fail(api_field(item, "awarded"), API_INVALID_VALUE,
                 "teams has no awarded scores; leave the board out, or send \"ns_score\"");
}

static cr_session_result read_result(api_value item, cr_session_method method)
{
    file_result given = bridge_read_result(item);
    cr_session_result result = {.board = given.board,
                                .names = {given.names[0], given.names[1]},
                                .is_awarded = given.kind == RESULT_AWARDED,
                                .awarded = {given.awarded[0], given.awarded[1]}};
    if (api_failed(item.call)) return result;
    if (method == CR_TEAMS) check_team_result(item, &given);
    if (!result.is_awarded)
        result.ns_score = file_result_score(&given, cr_bridge_board_vulnerability(given.board));
    return result;
}

static cr_session read_session(api_value body)
{
    file_scoring scoring = bridge_read_scoring(body);
    if (scoring.method == BOARD_UNKNOWN) scoring.method = CR_MATCHPOINTS;
    cr_session session = {.method = (cr_session_method)scoring.method, .trim = scoring.trim};
    api_value results = api_required(api_field(body, "results"));
    size_t count = (size_t)api_array_size(results);
    if (count > CR_SESSION_MOST_RESULTS)
        api_fail(results, API_INVALID_VALUE, "there are %zu results; send at most %d", count,
                 CR_SESSION_MOST_RESULTS);
    if (api_failed(body.call)) return session;
    session.results = api_arena_alloc(&body.call->arena, (count + 1) * sizeof *session.results);
    session.ranking = api_arena_alloc(&body.call->arena, (2 * count + 1) * sizeof *session.ranking);
    API_EACH (item, results)
        session.results[session.result_count++] = read_result(item, session.method);
    return session;
}

static void refuse_repeat(api_value results, const cr_session *session)
{
    const cr_session_result *result = &session->results[session->repeated_result];
    api_value item = api_child(results, cJSON_GetArrayItem(results.json, session->repeated_result));
    api_fail(api_field(item, bridge_name_fields[session->repeated_side]), API_INVALID_VALUE,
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

static void put_standing(api_node list, const cr_session *session, const cr_standing *standing,
                         cr_text players)
{
    api_node node = api_put_object(list, NULL);
    api_put_text(node, "name", standing->name);
    if (players.size)
        api_put_text(node, "players", players);
    else
        api_put_null(node, "players");
    api_put_integer(node, "rank", standing->rank);
    api_put_string(node, "direction", session->has_two_winners ? sides[standing->direction] : NULL);
    api_put_integer_or_null(node, "direction_rank", session->has_two_winners,
                            standing->direction_rank);
    api_put_integer(node, "boards", standing->boards);
    api_put_precise(node, "points", standing->points);
    if (session->method == CR_MATCHPOINTS)
        api_put_precise(node, "percent", cr_session_percent(session, standing));
    else
        api_put_null(node, "percent");
}

void api_bridge_score(api_call *call)
{
    api_value body = api_body(call, NAMES(BRIDGE_IMPORT_FIELDS));
    /* These are taken only so that an import's reply can be sent as it is. */
    for (api_names name = NAMES("boards", "records", "problems"); *name; name++)
        api_array_size(api_field(body, *name));
    cr_session session = read_session(body);
    file_session roster = {0};
    bridge_read_contestants(body, &roster);
    bool is_quick = session.result_count <= QUICK_RESULTS;
    if (!api_may_take(call, is_quick ? API_MICROSECONDS : API_MILLISECONDS)) return;

    cr_session_status status = cr_session_score(&session);
    if (status == CR_SESSION_REPEATS_A_NAME) refuse_repeat(api_field(body, "results"), &session);
    if (status == CR_SESSION_NO_MEMORY) api_fail_for_memory(call);
    if (api_failed(call)) return;

    api_node reply = api_reply_object(call);
    api_put_string(reply, "method", bridge_method_names[session.method]);
    api_put_integer_or_null(reply, "top", session.method == CR_MATCHPOINTS, session.top);
    api_node results = api_put_array(reply, "results");
    for (int i = 0; i < session.result_count; i++)
        put_result(results, &session.results[i], session.method);
    api_node ranking = api_put_array(reply, "ranking");
    for (int i = 0; i < session.ranking_count; i++)
        put_standing(ranking, &session, &session.ranking[i],
                     bridge_players_of(&roster, session.ranking[i].name));
}
