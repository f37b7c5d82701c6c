/* A PBN game's ScoreTable: a row for each table that played the board. */
#ifndef CARDRULES_FORMATS_PBN_TRAVELLER_H
#define CARDRULES_FORMATS_PBN_TRAVELLER_H

#include "formats/record.h"

/* Adds the rows in STORE_CELLS to the file's results, once the game's board and vulnerability are
 * known. `columns` is the tag's value. */
void pbn_read_traveller(import_record *record, cr_text columns);

/* Whether a file may repeat its rows, and so have many results however short it is. */
bool pbn_may_repeat_rows(cr_text file);

#endif
