#include "api/viewer.h"

#include "api/query.h"

static api_viewer read_one(api_value value, api_seat_syntax seats)
{
    api_viewer viewer = {API_SEES_ALL, value};
    if (!api_present(value)) return viewer;
    cr_text word = cJSON_IsString(value.json) ? api_string(value, "") : cr_text_of("");
    if (cr_text_is(word, "spectator"))
        viewer.seat = API_SPECTATOR;
    else if (!cr_text_is(word, "all") && !seats.parse(value, &viewer.seat))
        api_fail_expected(value, seats.expected);
    return viewer;
}

api_viewer api_read_viewer(api_value round, api_seat_syntax seats)
{
    api_viewer in_body = read_one(api_field(round, "viewer"), seats);
    api_viewer in_query = read_one(api_parameter(round.call, "viewer"), seats);
    if (api_present(in_body.at) && api_present(in_query.at) && in_body.seat != in_query.seat)
        api_fail(in_body.at, API_INVALID_VALUE,
                 "\"viewer\" is one thing in the body and another in the query; send it once");
    if (api_present(in_body.at)) return in_body;
    if (api_present(in_query.at)) return in_query;

    /* JSON turns a missing seat or NaN into null, and that slip must not show every hand. */
    if (round.call->route->viewer == API_VIEWER_LIMITS_REPLY &&
        cJSON_GetObjectItemCaseSensitive(round.json, "viewer"))
        in_body.seat = API_SPECTATOR;
    return in_body;
}

void api_check_viewer(api_viewer viewer, int mover, const char *mover_name)
{
    api_viewer_rule rule = viewer.at.call->route->viewer;
    assert(rule != API_VIEWER_NOT_TAKEN);
    if (viewer.seat == API_SEES_ALL) return;
    if (rule == API_VIEWER_WAITS_FOR_END)
        api_fail(viewer.at, API_INVALID_VALUE,
                 "the board is not finished, and the answer would give away cards that this "
                 "\"viewer\" may not see; ask when it is over, or leave out \"viewer\"");
    if (rule == API_VIEWER_MUST_BE_ON_TURN && viewer.seat != mover)
        api_fail(viewer.at, API_INVALID_VALUE,
                 "seat %s chooses this move, from a hand that this \"viewer\" may not see; send "
                 "that seat, or leave out \"viewer\"",
                 mover_name);
}
