/* A table's row: "call | conditions | purpose". */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_ROW_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_ROW_H

#include "bots/bridge/bidding/auction.h"
#include "bots/bridge/bidding/system/notation.h"

/* Adds the row's rules: one, or one for each suit where its call has a variable that the heading
 * lacks. It leaves out illegal calls, and those that are taken. */
void bid_read_row(cr_text row, const bid_auction *auction, const bid_names *names,
                  bid_rules *rules);

/* Whether every word of the row is in the notation. */
bool bid_row_is_valid(cr_text row);

#endif
