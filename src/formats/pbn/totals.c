#include "formats/pbn/totals.h"

#include "base/quote.h"
#include "formats/pbn/table.h"
#include "formats/roster.h"

enum { PAIR, TEAM, NAMES, TEAM_NAME, SECTION, DIRECTION, COLUMNS };

static const char *const column_names[COLUMNS + 1] = {"PairId",   "TeamId",  "Names",
                                                      "TeamName", "Section", "Direction"};

static int side_of(cr_text direction)
{
    int index =
        cr_text_index(direction, CR_WORDS("NS", "EW", "N-S", "E-W", "N/S", "E/W", "N", "E"));
    return index < 0 ? BOARD_UNKNOWN : index % 2;
}

void pbn_read_totals(import_store *store, import_problems *problems, cr_text columns)
{
    pbn_table table =
        pbn_open_table("TotalScoreTable", columns, column_names, store, STORE_TOTAL_CELLS);
    int id = table.places[PAIR] ? PAIR : TEAM;
    int players = id == TEAM && table.places[TEAM_NAME] ? TEAM_NAME : NAMES;
    bool has_names = table.places[id] && table.places[players];
    for (pbn_row row; has_names && pbn_next_row(&table, problems, &row);) {
        roster_entry entry = {.line = row.line,
                              .id = row.values[id],
                              .section = row.values[SECTION],
                              .side = side_of(row.values[DIRECTION]),
                              .players = row.values[players]};
        if (!entry.players.size) continue;
        if (entry.id.size)
            roster_add(store, &entry);
        else
            import_report(problems, row.line, "the names %s are left out: their row has no %s",
                          CR_QUOTE(entry.players), column_names[id]);
    }
    store->lists[STORE_TOTAL_CELLS].size = 0;
}
