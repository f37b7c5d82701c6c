/* A PBN file's TotalScoreTable: its ranking, of which only the players' names are read. */
#ifndef CARDRULES_FORMATS_PBN_TOTALS_H
#define CARDRULES_FORMATS_PBN_TOTALS_H

#include "formats/problems.h"
#include "formats/store.h"

/* Moves the rows in STORE_TOTAL_CELLS to the file's roster. `columns` is the tag's value. */
void pbn_read_totals(import_store *store, import_problems *problems, cr_text columns);

#endif
