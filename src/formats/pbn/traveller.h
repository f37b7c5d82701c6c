/* A PBN game's ScoreTable: a row for each table that played the board. */
#ifndef CARDRULES_FORMATS_PBN_TRAVELLER_H
#define CARDRULES_FORMATS_PBN_TRAVELLER_H

#include "formats/record.h"

/* Keeps a cell, without its quotes, until the game's board and vulnerability are known. */
void pbn_keep_cell(import_record *record, int line, cr_text text);

/* Adds the kept rows to the file's results. `columns` is the tag's value. */
void pbn_read_traveller(import_record *record, cr_text columns);

#endif
