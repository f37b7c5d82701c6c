/* The points of a result among the others on its board. */
#include "rules/bridge/compare.h"

#include <stdlib.h>

/* The least difference that wins each further IMP. */
static const int imp_steps[] = {20,   50,   90,   130,  170,  220,  270,  320,
                                370,  430,  500,  600,  750,  900,  1100, 1300,
                                1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000};
enum { MOST_IMPS = sizeof imp_steps / sizeof imp_steps[0] };

const char *const cr_average_names[] = {"A-", "A", "A+", NULL};

int cr_bridge_imps(int difference)
{
    int imps = 0;
    while (imps < MOST_IMPS && abs(difference) >= imp_steps[imps]) imps++;
    return difference < 0 ? -imps : imps;
}

void cr_session_give_imps(cr_session_result *result, double imps)
{
    result->points[CR_NORTH_SOUTH] = imps;
    result->points[CR_EAST_WEST] = 0 - imps; /* never -0 */
    result->is_counted = true;
}

/* The real scores of one board, lowest first. */
typedef struct {
    cr_session_result **results;
    int count;
} board;

static int count_below(board scores, int score)
{
    int low = 0;
    for (int high = scores.count; low < high;) {
        int middle = (low + high) / 2;
        if (scores.results[middle]->ns_score < score)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Neuberg's formula scales a board with fewer results up to the common top. */
static void give_matchpoints(cr_session_result *result, board scores, int top)
{
    int won = count_below(scores, result->ns_score) + count_below(scores, result->ns_score + 1) - 1;
    double points = (won + 1.0) * (top + 2) / (2 * scores.count) - 1;
    result->points[CR_NORTH_SOUTH] = points;
    result->points[CR_EAST_WEST] = top - points;
}

/* Counts the scores beyond each step of the scale, so that a large field is not compared in pairs.
 */
static double cross_imps(board scores, int score)
{
    int sum = 0;
    for (int step = 0; step < MOST_IMPS; step++)
        sum += count_below(scores, score - imp_steps[step] + 1) -
               (scores.count - count_below(scores, score + imp_steps[step]));
    return scores.count > 1 ? (double)sum / (scores.count - 1) : 0;
}

static int datum_of(board scores, int trim)
{
    if (2 * trim >= scores.count) trim = (scores.count - 1) / 2;
    int count = scores.count - 2 * trim;
    int sum = 0;
    for (int i = trim; i < trim + count; i++) sum += scores.results[i]->ns_score;
    int tens = (abs(sum) + 5 * count) / (10 * count);
    return 10 * (sum < 0 ? -tens : tens);
}

static void compare_scores(const cr_session *session, board scores)
{
    int datum = session->method == CR_BUTLER && scores.count ? datum_of(scores, session->trim) : 0;
    for (int i = 0; i < scores.count; i++) {
        cr_session_result *result = scores.results[i];
        result->datum = datum;
        if (session->method == CR_MATCHPOINTS)
            give_matchpoints(result, scores, session->top);
        else
            cr_session_give_imps(result, session->method == CR_BUTLER
                                             ? cr_bridge_imps(result->ns_score - datum)
                                             : cross_imps(scores, result->ns_score));
    }
}

/* In IMPs, 60% is the customary 3. */
static void give_award(const cr_session *session, cr_session_result *result)
{
    static const double averages[] = {40, 50, 60};
    for (int side = 0; side < 2; side++) {
        cr_award award = result->awarded[side];
        double percent = award.kind == CR_AWARD_PERCENT ? award.percent : averages[award.kind];
        result->points[side] = session->method == CR_MATCHPOINTS ? percent * session->top / 100
                                                                 : 3 * (percent - 50) / 10;
    }
}

/* By board; on a board, the real scores come first, from the lowest. */
static int compare_results(const void *left, const void *right)
{
    const cr_session_result *a = *(cr_session_result *const *)left;
    const cr_session_result *b = *(cr_session_result *const *)right;
    if (a->board != b->board) return a->board < b->board ? -1 : 1;
    return a->is_awarded != b->is_awarded ? a->is_awarded - b->is_awarded
                                          : a->ns_score - b->ns_score;
}

static int end_of_board(cr_session_result *const *sorted, int count, int first)
{
    int end = first;
    while (end < count && sorted[end]->board == sorted[first]->board) end++;
    return end;
}

bool cr_session_compare_boards(cr_session *session)
{
    int count = session->result_count;
    cr_session_result **sorted = calloc((size_t)count + 1, sizeof(cr_session_result *));
    if (!sorted) return false;
    for (int i = 0; i < count; i++) sorted[i] = &session->results[i];
    qsort(sorted, (size_t)count, sizeof(cr_session_result *), compare_results);

    for (int first = 0, end; first < count; first = end) {
        end = end_of_board(sorted, count, first);
        if (2 * (end - first - 1) > session->top) session->top = 2 * (end - first - 1);
    }
    for (int first = 0, end; first < count; first = end) {
        end = end_of_board(sorted, count, first);
        board scores = {sorted + first, 0};
        for (int i = first; i < end; i++) {
            sorted[i]->is_counted = true;
            if (sorted[i]->is_awarded)
                give_award(session, sorted[i]);
            else
                scores.count++;
        }
        compare_scores(session, scores);
    }
    free(sorted);
    return true;
}
