/* A file's results. They wait for its end, since their names depend on one another. */
#ifndef CARDRULES_FORMATS_RESULTS_H
#define CARDRULES_FORMATS_RESULTS_H

#include "formats/problems.h"
#include "formats/store.h"

/* Adds a traveller's row, whose names are ids: of teams, or of pairs. Its texts must last until
 * results_send. `section` may be empty. */
void results_add_row(import_store *store, const file_result *row, cr_text section,
                     bool is_of_teams);

size_t results_count(const import_store *store);

/* Adds a board's own result, if it has a number and is finished. */
void results_add_board(import_store *store, const file_board *board);

/* Once all the results are in, gives the sink the file's roster under their names. */
void results_send_roster(import_store *store, const import_sink *sink, import_problems *problems);

/* Gives the sink the results in order, with names that some method of scoring accepts or none. */
void results_send(import_store *store, const import_sink *sink);

#endif
