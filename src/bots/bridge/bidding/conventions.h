/* The conventions that a table may add to the card. All four players use the same ones. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_CONVENTIONS_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_CONVENTIONS_H

typedef enum {
    BID_KEYCARD_1430,
    BID_KEYCARD_3014,
    BID_CONTROL_BIDS,
    BID_SPLINTERS,
    BID_TEXAS,
    BID_LEBENSOHL,
    BID_NEW_MINOR_FORCING,
    BID_FOURTH_SUIT_GAME_FORCE,
    BID_REVERSE_DRURY,
    BID_SUPPORT_DOUBLES,
    BID_RESPONSIVE_DOUBLES,
    BID_CONVENTION_COUNT
} bid_convention;

/* In the same order. Requests and the tables' headings both use these. */
#define BID_CONVENTION_NAMES                                                                       \
    "keycard_1430", "keycard_3014", "control_bids", "splinters", "texas", "lebensohl",             \
        "new_minor_forcing", "fourth_suit_game_force", "reverse_drury", "support_doubles",         \
        "responsive_doubles"

/* A bit for each bid_convention. It never has both kinds of keycard. */
typedef unsigned bid_conventions;

#endif
