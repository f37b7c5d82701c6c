/* Standard American Yellow Card, as tables. docs/bridge/bidding.md explains how to read them.
 *
 * A table is a heading, which lists the auctions that it serves, and rows in order of priority:
 *
 *     {"1M -",
 *      "2M | 5-10 M3+ support6-9 | Single raise\n"},
 *
 * A heading that starts with "[texas] " serves only where that convention is played. So
 * "[keycard_1430/keycard_3014] " needs either, and "[no splinters] " needs it not to be.
 *
 * Several tables may serve one auction. A call then belongs to the first that has it. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SAYC_TABLES_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SAYC_TABLES_H

typedef struct {
    const char *heading; /* NULL ends a chapter */
    const char *rows;
} sayc_table;

extern const sayc_table sayc_openings[], sayc_slams[], sayc_notrump[], sayc_strong_and_weak[],
    sayc_responses[], sayc_openers_rebids[], sayc_responders_rebids[], sayc_competition[],
    sayc_overcalls[], sayc_advances[];
extern const sayc_table sayc_raises[], sayc_two_over_one[], sayc_later_rebids[];

/* The optional conventions of an uncontested auction, and the answers to calls off the card. */
extern const sayc_table sayc_notrump_conventions[], sayc_suit_conventions[], sayc_off_the_card[];

/* Support and responsive doubles, and the rescue redouble. */
extern const sayc_table sayc_competitive_conventions[];

/* All but sayc_slams, which comes first, in order of priority, and then NULL. */
extern const sayc_table *const sayc_chapters[];

/* A heading: the auctions in which a strong hand has more to tell before it thinks of a slam. */
extern const char sayc_before_slam[];

#endif
