/* The contestants of a session: who met whom, and the ranking. */
#include <stdlib.h>

#include "rules/bridge/compare.h"

/* Points per board that are closer than this are equal but for rounding. */
static const double same_points = 1e-9;

/* One contestant at one table. */
typedef struct {
    cr_session_result *result;
    cr_side side;
} seating;

static int compare_names(cr_text a, cr_text b)
{
    int order = memcmp(a.start, b.start, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

static cr_text name_of(seating seated)
{
    return seated.result->names[seated.side];
}

static int compare_name_and_board(seating a, seating b)
{
    int order = compare_names(name_of(a), name_of(b));
    return order ? order
                 : (a.result->board > b.result->board) - (a.result->board < b.result->board);
}

static int compare_seatings(const void *left, const void *right)
{
    const seating *a = left;
    const seating *b = right;
    int order = compare_name_and_board(*a, *b);
    if (!order) order = (int)a->side - (int)b->side;
    return order ? order : (a->result > b->result) - (a->result < b->result);
}

static bool finds_repeat(cr_session *session, const seating *sorted, int count)
{
    for (int i = 1; i < count; i++) {
        seating a = sorted[i - 1];
        seating b = sorted[i];
        bool is_other_room =
            session->method == CR_TEAMS && a.side != b.side && a.result != b.result;
        if (compare_name_and_board(a, b) || is_other_room) continue;
        seating later = a.result > b.result ? a : b;
        session->repeated_result = (int)(later.result - session->results);
        session->repeated_side = later.side;
        return true;
    }
    return false;
}

/* A team's two tables on a board are next to each other, North-South first. */
static void compare_rooms(const seating *sorted, int count)
{
    for (int i = 1; i < count; i++) {
        cr_session_result *here = sorted[i - 1].result;
        const cr_session_result *there = sorted[i].result;
        if (compare_name_and_board(sorted[i - 1], sorted[i]) == 0 &&
            compare_names(here->names[CR_EAST_WEST], there->names[CR_NORTH_SOUTH]) == 0)
            cr_session_give_imps(here, cr_bridge_imps(here->ns_score - there->ns_score));
    }
}

/* Law 12C2: average plus is worth at least a contestant's mean on the boards that it played, and
 * average minus at most that. The seatings are all one contestant's. */
static void adjust_averages(const seating *own, int count)
{
    double sum = 0;
    int played = 0;
    for (const seating *seated = own; seated < own + count; seated++) {
        if (seated->result->is_awarded) continue;
        sum += seated->result->points[seated->side];
        played++;
    }
    for (const seating *seated = own; played && seated < own + count; seated++) {
        if (!seated->result->is_awarded) continue;
        cr_award_kind kind = seated->result->awarded[seated->side].kind;
        double *points = &seated->result->points[seated->side];
        double mean = sum / played;
        if ((kind == CR_AVERAGE_PLUS && mean > *points) ||
            (kind == CR_AVERAGE_MINUS && mean < *points))
            *points = mean;
    }
}

static void adjust_all_averages(const seating *sorted, int count)
{
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_names(name_of(sorted[first]), name_of(sorted[end])) == 0)
            end++;
        adjust_averages(sorted + first, end - first);
    }
}

static bool name_sits_both_ways(const seating *sorted, int count)
{
    for (int i = 1; i < count; i++)
        if (sorted[i - 1].side != sorted[i].side &&
            compare_names(name_of(sorted[i - 1]), name_of(sorted[i])) == 0)
            return true;
    return false;
}

/* A team's second table repeats the IMPs of its first. */
static void add_up(cr_session *session, const seating *sorted, int count)
{
    cr_standing *latest = NULL;
    for (const seating *seated = sorted; seated < sorted + count; seated++) {
        if (!seated->result->is_counted ||
            (session->method == CR_TEAMS && seated->side == CR_EAST_WEST))
            continue;
        if (!latest || compare_names(latest->name, name_of(*seated))) {
            latest = &session->ranking[session->ranking_count++];
            *latest = (cr_standing){.name = name_of(*seated), .direction = seated->side};
        }
        latest->boards++;
        latest->points += seated->result->points[seated->side];
    }
}

static double per_board(const cr_standing *standing)
{
    return standing->points / standing->boards;
}

static int compare_points(const void *a, const void *b)
{
    return (per_board(a) < per_board(b)) - (per_board(a) > per_board(b));
}

static int compare_ranks(const void *left, const void *right)
{
    const cr_standing *a = left;
    const cr_standing *b = right;
    return a->rank != b->rank ? a->rank - b->rank : compare_names(a->name, b->name);
}

/* The state of ranking a field of contestants, from the best down. */
typedef struct {
    int count;
    int rank;      /* the latest */
    double points; /* per board, of the first to get that rank */
} field;

static int next_rank(field *places, const cr_standing *standing)
{
    places->count++;
    if (!places->rank || places->points - per_board(standing) > same_points) {
        places->rank = places->count;
        places->points = per_board(standing);
    }
    return places->rank;
}

static void rank(cr_standing *ranking, int count)
{
    qsort(ranking, (size_t)count, sizeof *ranking, compare_points);
    field whole = {0};
    field directions[2] = {0};
    for (cr_standing *standing = ranking; standing < ranking + count; standing++) {
        standing->rank = next_rank(&whole, standing);
        standing->direction_rank = next_rank(&directions[standing->direction], standing);
    }
    qsort(ranking, (size_t)count, sizeof *ranking, compare_ranks);
}

static cr_session_status score_seatings(cr_session *session, const seating *sorted, int count)
{
    if (finds_repeat(session, sorted, count)) return CR_SESSION_REPEATS_A_NAME;
    if (session->method == CR_TEAMS) {
        compare_rooms(sorted, count);
    } else {
        if (!cr_session_compare_boards(session)) return CR_SESSION_NO_MEMORY;
        adjust_all_averages(sorted, count);
        session->has_two_winners = !name_sits_both_ways(sorted, count);
    }
    add_up(session, sorted, count);
    rank(session->ranking, session->ranking_count);
    return CR_SESSION_OK;
}

/* The named sides of all the results, from malloc; NULL without memory. */
static seating *sort_seatings(const cr_session *session, int *count)
{
    seating *seatings = calloc(2 * (size_t)session->result_count + 1, sizeof *seatings);
    if (!seatings) return NULL;
    *count = 0;
    for (cr_session_result *result = session->results;
         result < session->results + session->result_count; result++)
        for (cr_side side = CR_NORTH_SOUTH; side <= CR_EAST_WEST; side++)
            if (result->names[side].size) seatings[(*count)++] = (seating){result, side};
    qsort(seatings, (size_t)*count, sizeof *seatings, compare_seatings);
    return seatings;
}

cr_session_status cr_session_score(cr_session *session)
{
    int count;
    seating *seatings = sort_seatings(session, &count);
    if (!seatings) return CR_SESSION_NO_MEMORY;
    cr_session_status status = score_seatings(session, seatings, count);
    free(seatings);
    return status;
}

cr_session_status cr_session_check_names(cr_session *session)
{
    int count;
    seating *seatings = sort_seatings(session, &count);
    if (!seatings) return CR_SESSION_NO_MEMORY;
    bool repeats = finds_repeat(session, seatings, count);
    free(seatings);
    return repeats ? CR_SESSION_REPEATS_A_NAME : CR_SESSION_OK;
}

double cr_session_percent(const cr_session *session, const cr_standing *standing)
{
    return session->top ? 100 * per_board(standing) / session->top : 50;
}
