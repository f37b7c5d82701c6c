/* The columns and rows of a PBN table, such as a ScoreTable. */
#ifndef CARDRULES_FORMATS_PBN_TABLE_H
#define CARDRULES_FORMATS_PBN_TABLE_H

#include "formats/problems.h"
#include "formats/store.h"

enum { PBN_MOST_COLUMNS = 16 }; /* that are read of one table */

typedef struct {
    cr_text text; /* without its quotes */
    int line;
} pbn_cell;

typedef struct {
    const char *tag;
    size_t column_count;
    size_t places[PBN_MOST_COLUMNS]; /* counted from 1; 0 where the table lacks the column */
    bool ends_in_names;    /* after all that we read, so names with no quotes do no harm */
    const pbn_cell *cells; /* that are still to be read */
    size_t cell_count;
} pbn_table;

typedef struct {
    int line;
    cr_text values[PBN_MOST_COLUMNS]; /* by the wanted columns; empty where there is none */
} pbn_row;

/* `columns` is the tag's value, and `wanted` names the columns to read. */
pbn_table pbn_open_table(const char *tag, cr_text columns, const char *const *wanted,
                         const import_store *store, store_list cells);

/* Reports and skips rows with the wrong number of values. False at the end. */
bool pbn_next_row(pbn_table *table, import_problems *problems, pbn_row *row);

#endif
