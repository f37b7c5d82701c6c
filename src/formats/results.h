/* A file's results. They wait for its end, since their names depend on one another. */
#ifndef CARDRULES_FORMATS_RESULTS_H
#define CARDRULES_FORMATS_RESULTS_H

#include "formats/sink.h"
#include "formats/store.h"

/* Adds a traveller's row, whose names are pair ids. They must last until results_send. */
void results_add_row(import_store *store, const file_result *row);

/* Adds a board's own result, if it has a number and is finished. */
void results_add_board(import_store *store, const file_board *board);

/* Gives the sink the results in order, with names that some method of scoring accepts or none. */
void results_send(import_store *store, const import_sink *sink);

#endif
