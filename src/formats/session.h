/* What a file says of a session: its results, who played, and how it is scored. Texts are
 * borrowed. */
#ifndef CARDRULES_FORMATS_SESSION_H
#define CARDRULES_FORMATS_SESSION_H

#include "formats/board.h"
#include "rules/bridge/session.h"

typedef enum { RESULT_CONTRACT, RESULT_SCORE, RESULT_AWARDED } result_kind;

/* What one table scored on one board. */
typedef struct {
    int board;
    int vulnerability; /* a cr_vulnerability, or BOARD_UNKNOWN */
    cr_text names[2];  /* by side; empty where there is none */
    result_kind kind;
    cr_bridge_contract contract; /* for RESULT_CONTRACT */
    int tricks;                  /* declarer's, unless the board was passed out */
    int ns_score;                /* for RESULT_SCORE */
    cr_award awarded[2];         /* for RESULT_AWARDED, by side */
} file_result;

/* The players behind a name that the results use, such as a pair's number. */
typedef struct {
    cr_text name;
    cr_text players;
} file_contestant;

typedef struct {
    int method; /* a cr_session_method, or BOARD_UNKNOWN */
    int trim;   /* under Butler */
} file_scoring;

typedef struct {
    file_scoring scoring;
    const file_result *results;
    int result_count;
    const file_contestant *contestants;
    int contestant_count;
    bool has_teams; /* so one name may sit both ways on a board */
} file_session;

/* North-South's score for a result that is not awarded. One that gives no vulnerability has
 * `usual`. */
static inline int file_result_score(const file_result *result, cr_vulnerability usual)
{
    if (result->kind == RESULT_SCORE) return result->ns_score;
    if (result->vulnerability != BOARD_UNKNOWN) usual = (cr_vulnerability)result->vulnerability;
    return cr_bridge_north_south_score(result->contract, usual, result->tricks);
}

/* Declarer's tricks in all, or BOARD_UNKNOWN where the board is unfinished or passed out. */
static inline int file_board_tricks(const file_board *board)
{
    return cr_bridge_has_result(&board->round) ? cr_bridge_declarers_tricks(&board->round)
                                               : board->claim;
}

static inline bool file_board_is_finished(const file_board *board)
{
    return board->round.phase == CR_BRIDGE_DONE || board->claim != BOARD_UNKNOWN;
}

#endif
