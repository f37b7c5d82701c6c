/* Where a reader sends what it finds in a file. All that a callback is given lasts only until it
 * returns. */
#ifndef CARDRULES_FORMATS_SINK_H
#define CARDRULES_FORMATS_SINK_H

#include "formats/session.h"

/* A part of the file that is left out, or is not read as it stands. */
typedef struct {
    int line;
    cr_text detail;         /* valid UTF-8, with no full stop */
    bool is_lost_line_ends; /* the fault may lie in how the file was sent */
} import_problem;

typedef struct {
    void (*take_board)(void *context, const file_board *board);
    void (*take_problem)(void *context, import_problem problem);
    void (*take_result)(void *context, const file_result *result);
    void (*take_scoring)(void *context, file_scoring scoring); /* at most once */
    void (*take_contestant)(void *context, file_contestant contestant);
    void *context;
} import_sink;

#endif
