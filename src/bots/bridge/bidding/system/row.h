/* A row of a bidding table, "call | conditions | purpose": its parsed form, its parser, and the
 * rules that it gives in an auction. docs/bridge/bidding.md describes the notation. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_ROW_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_ROW_H

#include "bots/bridge/bidding/auction.h"
#include "bots/bridge/bidding/system/notation.h"

/* The kinds of condition. The code relies on their grouping. */
typedef enum {
    /* Suit lengths. */
    ROW_ONE_SUIT,
    ROW_MAJORS,
    ROW_MINORS,
    ROW_UNBID,
    ROW_THEIRS,
    ROW_FIT,
    ROW_LONGEST,
    ROW_BAL,
    ROW_SEMIBAL,
    ROW_UNBAL,
    /* Points. */
    ROW_HCP,
    ROW_PTS,
    ROW_SUPPORT,
    ROW_RULE_OF_TWENTY,
    ROW_RULE_OF_FIFTEEN,
    ROW_COMBINED_NT,
    ROW_COMBINED,
    /* Honours. */
    ROW_STOPPER,
    ROW_ALL_STOPPED,
    ROW_FAIR,
    ROW_GOOD,
    ROW_TOP_HONOURS,
    ROW_ACES,
    ROW_KINGS,
    /* The cards for a slam. */
    ROW_KEYCARDS,
    ROW_SIDE_KINGS,
    ROW_TRICKS,
    ROW_QUEEN,
    ROW_KING,
    ROW_CONTROL,
    /* The auction. */
    ROW_SEAT,
    ROW_LEVEL,
    ROW_PASSED,
    ROW_UNPASSED,
    ROW_VUL,
    ROW_NONVUL,
    ROW_NEW,
    ROW_ABOVE,
    ROW_BELOW,
    ROW_SIDE_SILENT,
    ROW_FIRST_ACTION,
    ROW_AGREED,
    ROW_SIDE_SUIT,
    ROW_BELOW_GAME,
    ROW_MAJOR,
    ROW_MINOR,
    /* What partner is told. */
    ROW_FORCING,
    ROW_GAME_FORCING,
    ROW_REPLY,
    ROW_UNKNOWN,
} bid_keyword;

/* One word of a row's conditions, such as "12-14", "M4+", "S>=H", "support10-12" or "stopper:x". */
typedef struct {
    bid_keyword key;
    int name;        /* the strain that it begins with or has after a colon; -1 for none */
    int rival;       /* the strain after ">" or ">="; -1 for none */
    int least, most; /* its range; or in `least`, the margin over the rival */
} bid_condition;

/* The same as a row keeps it. The rows must fit in WebAssembly's first 2 MiB of memory. */
typedef struct {
    int8_t key, name, rival, least, most;
} bid_packed_condition;

enum { BID_MAX_CONDITIONS = 12 };

typedef struct {
    cr_bridge_call call; /* CR_FIRST_BID for any bid, which `level` and `name` then describe */
    char level;          /* a sign for bid_level_of */
    int name;            /* of the strain */
    bool is_artificial;
    cr_text tag, purpose; /* each points into the row's text, and may be empty */
    int condition_count;
    bid_packed_condition conditions[BID_MAX_CONDITIONS];
} bid_row;

/* False where the text is not in the notation. */
bool bid_parse_row(cr_text text, bid_row *row);

/* Adds the row's rules: one, or one for each suit where its call has a variable that the heading
 * lacks. It leaves out illegal calls, and those that an earlier table has taken. */
void bid_add_row_rules(const bid_row *row, const bid_auction *auction, const bid_names *names,
                       bid_rules *rules);

#endif
