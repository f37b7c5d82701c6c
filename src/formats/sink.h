/* Where a reader sends what it finds in a file. All that a callback is given lasts only until it
 * returns. */
#ifndef CARDRULES_FORMATS_SINK_H
#define CARDRULES_FORMATS_SINK_H

#include "formats/board.h"

/* A part of the file that is left out, or is not read as it stands. */
typedef struct {
    int line;
    cr_text detail;         /* valid UTF-8, with no full stop */
    bool is_lost_line_ends; /* the fault may lie in how the file was sent */
} import_problem;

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
    int awarded[2];              /* for RESULT_AWARDED: percentages by side */
} file_result;

typedef struct {
    void (*take_board)(void *context, const file_board *board);
    void (*take_problem)(void *context, import_problem problem);
    void (*take_result)(void *context, const file_result *result);
    void *context;
} import_sink;

#endif
