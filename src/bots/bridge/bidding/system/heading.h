/* A table's heading: the auctions in which its rows apply, such as "1M -, 1M X". Each auction of
 * the list is a sequence of words, and each word is one or more call patterns separated by slashes.
 */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HEADING_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_HEADING_H

#include "bots/bridge/bidding/auction.h"
#include "bots/bridge/bidding/system/notation.h"

enum { BID_MAX_SEQUENCES = 1536, BID_MAX_PATTERNS = 8192 };

typedef struct {
    uint64_t calls; /* a bit for each call that can match, whatever came before it */
    cr_text tag;    /* that the call's rule must have; empty for any */
    char level;     /* "_" or "^" where the level depends on the bid before; otherwise 0 */
    int name;       /* that the call's strain is bound to; -1 for none */
    bool ends_word; /* no alternative follows */
} bid_call_pattern;

typedef struct {
    const bid_call_pattern *patterns;
    int length;           /* in calls */
    bool starts_anywhere; /* it began with "..."; otherwise it starts at the opening bid */
    uint64_t partners_calls, last_calls; /* those that can be the last but one, and the last */
} bid_sequence;

typedef struct {
    const bid_sequence *sequences;
    int count;
} bid_heading;

/* The memory that parsed headings point into. It starts zeroed. */
typedef struct {
    bid_sequence sequences[BID_MAX_SEQUENCES];
    bid_call_pattern patterns[BID_MAX_PATTERNS];
    int sequence_count, pattern_count;
} bid_heading_store;

/* False where the text is not in the notation, or the store is full. */
bool bid_parse_heading(const char *text, bid_heading_store *store, bid_heading *heading);

/* Whether the auction is one of the heading's. If so, `names` has the suits of its variables. */
bool bid_heading_matches(bid_heading heading, const bid_auction *auction, bid_names *names);

#endif
