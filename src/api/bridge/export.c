/* POST /bridge/export */
#include <limits.h>

#include "api/bridge/fields.h"
#include "api/bridge/session_fields.h"
#include "api/handlers.h"
#include "formats/lin/write.h"
#include "formats/pbn/write.h"

typedef enum { FORMAT_PBN, FORMAT_LIN } file_format;

/* At this size the costliest request, of bare deals, takes about half a millisecond. */
enum { LARGEST_QUICK_BODY = 4 << 10 };

/* No board with a hand takes fewer bytes of the body. */
enum { SHORTEST_BOARD = 25 };

static void read_board(api_value item, file_format format, file_board *board)
{
    bridge_table table;
    api_value body = api_object(item, NAMES(BRIDGE_ROUND_FIELDS));
    bridge_replay_body(item.call, body, &table);
    if (api_failed(item.call)) return;

    api_value pbn = api_field(body, "pbn");
    if (!cr_bridge_dealt_cards(&table.round.deal))
        api_fail(api_present(pbn) ? pbn : api_field(body, "hands"), API_MISSING_FIELD,
                 "a board in a file needs at least one hand; send \"hands\" or \"pbn\"");
    if (format == FORMAT_LIN && !lin_can_hold(&table.round))
        api_fail(api_field(body, "contract"), API_INVALID_VALUE,
                 "LIN cannot hold a contract with no auction; send \"auction\", or export as PBN");
    *board = (file_board){
        .number = (int)api_integer(api_field(body, "board"), 1, INT_MAX, BOARD_UNKNOWN),
        .dealer = table.round.dealer,
        .vulnerability = (int)table.round.vulnerability,
        .claim = (int)api_integer(api_field(body, "claim"), 0, CR_BRIDGE_HAND, BOARD_UNKNOWN),
        .round = table.round,
    };
}

/* Reading stops at the first item that is no board, so the body's size limits the room needed. */
static file_board *read_boards(api_value list, int count, file_format format)
{
    size_t capacity = list.call->text.size / SHORTEST_BOARD + 1;
    if (capacity > (size_t)count) capacity = (size_t)count;
    file_board *boards = api_arena_alloc(&list.call->arena, capacity * sizeof *boards);
    size_t read = 0;
    API_EACH (item, list) {
        assert(read < capacity);
        read_board(item, format, &boards[read++]);
    }
    return boards;
}

static cr_text read_text(api_value object, const char *name)
{
    return api_string(api_field(object, name), "a string");
}

static void read_names(api_value record, board_details *details)
{
    details->event = read_text(record, "event");
    details->site = read_text(record, "site");
    details->date = read_text(record, "date");
    api_value room = api_field(record, "room");
    if (api_present(room))
        details->room =
            api_choice(room, NAMES("open", "closed"), 0) ? BOARD_CLOSED_ROOM : BOARD_OPEN_ROOM;

    api_value teams = api_object(api_field(record, "teams"), NAMES("NS", "EW"));
    details->teams[CR_NORTH_SOUTH] = read_text(teams, "NS");
    details->teams[CR_EAST_WEST] = read_text(teams, "EW");
    if (!api_present(room) &&
        details->teams[CR_NORTH_SOUTH].size + details->teams[CR_EAST_WEST].size)
        api_fail(room, API_MISSING_FIELD,
                 "a file seats its teams by the room; send \"room\" with \"teams\"");

    api_value players = api_object(api_field(record, "players"), NAMES("N", "E", "S", "W"));
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        details->players[seat] = read_text(players, cr_seat_name(seat));
}

/* Alerts may come in any order, so each is put in its place among those before it. */
static void read_alerts(api_value list, int call_count, board_details *details)
{
    if (api_array_size(list) == 0) return;
    if (call_count == 0) {
        api_fail(list, API_INVALID_VALUE, "this board has no auction, so it can have no alerts");
        return;
    }
    board_alert *alerts =
        api_arena_alloc(&list.call->arena, (size_t)api_array_size(list) * sizeof *alerts);
    API_EACH (item, list) {
        api_value fields = api_object(item, NAMES("index", "text"));
        api_value index = api_required(api_field(fields, "index"));
        board_alert alert = {(int)api_integer(index, 0, call_count - 1, 0),
                             read_text(fields, "text")};
        int place = details->alert_count++;
        for (; place > 0 && alerts[place - 1].index > alert.index; place--)
            alerts[place] = alerts[place - 1];
        alerts[place] = alert;
        if (place > 0 && alerts[place - 1].index == alert.index)
            api_fail(index, API_INVALID_VALUE, "the call at index %d has two alerts; join them",
                     alert.index);
    }
    details->alerts = alerts;
}

static void read_comments(api_value list, board_details *details)
{
    cr_text *comments =
        api_arena_alloc(&list.call->arena, (size_t)api_array_size(list) * sizeof *comments);
    API_EACH (item, list) {
        cr_text comment = api_string(item, "a string");
        if (comment.size) comments[details->comment_count++] = comment;
    }
    details->comments = comments;
}

static void read_records(api_value list, file_board *boards, int count)
{
    int size = api_array_size(list);
    if (api_present(list) && size != count)
        api_fail(list, API_INVALID_VALUE,
                 "\"records\" must be as long as \"boards\", %d, not %d; send {} for a board "
                 "with no record",
                 count, size);
    API_EACH (item, list) {
        file_board *board = boards++;
        api_value record = api_object(item, NAMES("line", "event", "site", "date", "room", "teams",
                                                  "players", "alerts", "comments"));
        board->details.line = (int)api_integer(api_field(record, "line"), 1, INT_MAX, 0);
        read_names(record, &board->details);
        read_alerts(api_field(record, "alerts"), board->round.call_count, &board->details);
        read_comments(api_field(record, "comments"), &board->details);
    }
}

/* Where no scoring method is given, the names are taken for teams if no other method accepts them.
 */
static bool are_teams(api_call *call, const file_session *given)
{
    if (given->scoring.method == CR_TEAMS) return true;
    size_t count = (size_t)given->result_count;
    cr_session pairs = {.method = CR_MATCHPOINTS, .result_count = given->result_count};
    pairs.results = api_arena_alloc(&call->arena, (count + 1) * sizeof *pairs.results);
    if (api_failed(call)) return false;
    for (size_t i = 0; i < count; i++) {
        const file_result *result = &given->results[i];
        pairs.results[i] = (cr_session_result){.board = result->board,
                                               .names = {result->names[0], result->names[1]}};
    }
    cr_session teams = pairs;
    teams.method = CR_TEAMS;
    cr_session_status as_pairs = cr_session_check_names(&pairs);
    cr_session_status as_teams = cr_session_check_names(&teams);
    if (as_pairs == CR_SESSION_NO_MEMORY || as_teams == CR_SESSION_NO_MEMORY)
        api_fail_for_memory(call);
    return as_pairs == CR_SESSION_REPEATS_A_NAME && as_teams == CR_SESSION_OK;
}

static file_session read_session(api_value body)
{
    file_session session = {.scoring = bridge_read_scoring(body)};
    api_value list = api_field(body, "results");
    size_t count = (size_t)api_array_size(list);
    file_result *results = api_arena_alloc(&body.call->arena, (count + 1) * sizeof *results);
    API_EACH (item, list) results[session.result_count++] = bridge_read_result(item);
    session.results = results;
    bridge_read_contestants(body, &session);
    session.has_teams = are_teams(body.call, &session);
    return session;
}

void api_bridge_export(api_call *call)
{
    api_value body = api_body(call, NAMES("format", BRIDGE_IMPORT_FIELDS));
    file_format format =
        (file_format)api_choice(api_option(body, "format"), NAMES("pbn", "lin"), FORMAT_PBN);
    /* This is taken only so that an import's reply can be sent as it is. */
    api_array_size(api_field(body, "problems"));
    api_value list = api_required(api_field(body, "boards"));
    int count = api_array_size(list);
    if (count == 0) api_fail(list, API_INVALID_VALUE, "\"boards\" is empty; send at least one");
    if (call->text.size > LARGEST_QUICK_BODY && !api_may_take(call, API_MILLISECONDS)) return;

    file_board *boards = read_boards(list, count, format);
    read_records(api_field(body, "records"), boards, count);
    file_session session = read_session(body);
    if (api_failed(call)) return;
    if (format == FORMAT_LIN)
        lin_write(api_reply_text(call), boards, count, session.scoring);
    else
        pbn_write(api_reply_text(call), boards, count, &session);
}
