#include "formats/pbn/table.h"

#include "formats/record.h"

/* A column is as in "+Score_NS\6R": a sort order, a name, and a width. */
pbn_table pbn_open_table(const char *tag, cr_text columns, const char *const *wanted,
                         const import_store *store, store_list cells)
{
    pbn_table table = {.tag = tag,
                       .cells = store_items(store, cells),
                       .cell_count = store_count(store, cells, sizeof(pbn_cell))};
    bool has_names = false;
    while (columns.size) {
        cr_text column = cr_text_until(&columns, ';');
        cr_text name = cr_text_trim(cr_text_until(&column, '\\'));
        if (!cr_text_take(&name, "+")) cr_text_take(&name, "-");
        int index = cr_text_index(name, wanted);
        table.column_count++;
        if (index >= 0) table.places[index] = table.column_count;
        bool is_name = cr_text_take(&name, "Name");
        table.ends_in_names = index < 0 && (table.ends_in_names || (is_name && !has_names));
        has_names |= is_name;
    }
    return table;
}

/* "^" marks a value that a director set, and "-" one that does not apply. */
static cr_text value_of(pbn_cell given)
{
    cr_text text = import_known_text(given.text);
    if (cr_text_take(&text, "^")) text = cr_text_trim(text);
    if (cr_text_is(text, "-")) text.size = 0;
    return text;
}

/* How many cells make the next row: a line's, or several lines' where they fill it exactly. */
static size_t row_size(const pbn_cell *cells, size_t count, size_t columns)
{
    size_t size = 1;
    while (size < count && cells[size].line == cells[0].line) size++;
    bool is_wrapped = size < columns && columns <= count &&
                      (columns == count || cells[columns].line != cells[columns - 1].line);
    return is_wrapped ? columns : size;
}

bool pbn_next_row(pbn_table *table, import_problems *problems, pbn_row *row)
{
    while (table->cell_count) {
        const pbn_cell *cells = table->cells;
        size_t size = row_size(cells, table->cell_count, table->column_count);
        table->cells += size;
        table->cell_count -= size;
        if (size < table->column_count || (size > table->column_count && !table->ends_in_names)) {
            import_report(problems, cells->line,
                          "this row of the %s is left out: it has %zu values for %zu columns",
                          table->tag, size, table->column_count);
            continue;
        }
        *row = (pbn_row){.line = cells->line};
        for (int column = 0; column < PBN_MOST_COLUMNS; column++)
            if (table->places[column])
                row->values[column] = value_of(cells[table->places[column] - 1]);
        return true;
    }
    return false;
}
