#include "bots/bridge/bidding/system/system.h"

#include <stdatomic.h>

#include "bots/bridge/bidding/sayc/tables.h"

/* Reads "[texas] ", "[keycard_1430/keycard_3014] " or "[no splinters] " from a heading's start, and
 * returns the rest of it; or NULL for an unknown name. */
static const char *parse_conventions(const char *heading, bid_table *table)
{
    cr_text rest = cr_text_of(heading);
    while (cr_text_take(&rest, "[")) {
        cr_text names = cr_text_until(&rest, ']');
        bid_conventions *needs =
            cr_text_take(&names, "no ") ? &table->needs_none : &table->needs_any;
        while (names.size) {
            int index = cr_text_index(cr_text_until(&names, '/'), CR_WORDS(BID_CONVENTION_NAMES));
            if (index < 0) return NULL;
            *needs |= 1U << index;
        }
        cr_text_take(&rest, " ");
    }
    return rest.start;
}

static bool is_in_use(const bid_table *table, bid_conventions conventions)
{
    return (!table->needs_any || conventions & table->needs_any) &&
           !(conventions & table->needs_none);
}

static bool parse_table(const sayc_table *source, bid_system *system)
{
    if (system->table_count == BID_MAX_TABLES) return false;
    bid_table *table = &system->tables[system->table_count++];
    const char *heading = parse_conventions(source->heading, table);
    if (!heading || !bid_parse_heading(heading, &system->headings, &table->heading)) return false;
    table->rows = system->rows + system->row_count;
    for (cr_text rows = cr_text_of(source->rows); rows.size; table->row_count++) {
        cr_text row = bid_take_until(&rows, '\n');
        if (system->row_count == BID_MAX_ROWS ||
            !bid_parse_row(row, &system->rows[system->row_count++])) {
            system->bad_row = row;
            return false;
        }
    }
    return true;
}

static void parse_chapter(const sayc_table *chapter, bid_system *system)
{
    for (const sayc_table *table = chapter; table->heading && !system->bad_heading; table++)
        if (!parse_table(table, system)) system->bad_heading = table->heading;
}

static void parse_sayc(bid_system *system)
{
    if (!bid_parse_heading(sayc_before_slam, &system->headings, &system->before_slam))
        system->bad_heading = sayc_before_slam;
    parse_chapter(sayc_slams, system);
    system->slam_table_count = system->table_count;
    for (const sayc_table *const *chapter = sayc_chapters; *chapter; chapter++)
        parse_chapter(*chapter, system);
}

/* The core links no threads library, so this does the job of call_once with atomics. A thread that
 * arrives while the first is parsing spins until that is done, which takes under a millisecond. */
const bid_system *bid_sayc(void)
{
    static bid_system system;
    static atomic_bool is_started, is_parsed;
    while (!atomic_load(&is_parsed)) {
        if (atomic_exchange(&is_started, true)) continue;
        parse_sayc(&system);
        atomic_store(&is_parsed, true);
    }
    return &system;
}

void bid_add_table_rules(const bid_table *first, const bid_table *end, const bid_auction *auction,
                         bid_rules *rules)
{
    for (const bid_table *table = first; table < end && !rules->is_complete; table++) {
        bid_names names;
        if (!is_in_use(table, auction->conventions) ||
            !bid_heading_matches(table->heading, auction, &names))
            continue;
        names.strains[BID_TRUMPS] = (uint8_t)bid_trump_suit(auction);
        int earlier = rules->count;
        for (int i = 0; i < table->row_count; i++)
            bid_add_row_rules(&table->rows[i], auction, &names, rules);
        for (int i = earlier; i < rules->count; i++)
            if (rules->all[i].call != CR_CALL_PASS)
                rules->taken |= UINT64_C(1) << rules->all[i].call;
    }
}
