/* The bidding system: the tables of sayc/, parsed once for the whole process. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_SYSTEM_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_SYSTEM_H

#include "bots/bridge/bidding/system/heading.h"
#include "bots/bridge/bidding/system/row.h"

enum { BID_MAX_TABLES = 640, BID_MAX_ROWS = 2560 };

typedef struct {
    bid_conventions needs_any, needs_none; /* of these; 0 for no such condition */
    bid_heading heading;
    const bid_row *rows;
    int row_count;
} bid_table;

typedef struct {
    bid_table tables[BID_MAX_TABLES]; /* in order of priority */
    int table_count;
    int slam_table_count;    /* the first so many are sayc_slams */
    bid_heading before_slam; /* sayc_before_slam */

    /* The heading at which parsing stopped, or NULL if all went well; and the row under it, if the
     * fault is in a row. Either it is not in the notation, or a BID_MAX_ limit needs raising. */
    const char *bad_heading;
    cr_text bad_row;

    bid_heading_store headings;
    bid_row rows[BID_MAX_ROWS];
    int row_count;
} bid_system;

/* Parses the tables at the first call. Any number of threads may call it at once. */
const bid_system *bid_sayc(void);

/* Adds the rules of each table from `first` up to `end` whose heading matches the auction. */
void bid_add_table_rules(const bid_table *first, const bid_table *end, const bid_auction *auction,
                         bid_rules *rules);

#endif
