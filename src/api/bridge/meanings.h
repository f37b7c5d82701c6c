/* What /bridge/bot and /bridge/explain read and write alike. */
#ifndef CARDRULES_API_BRIDGE_MEANINGS_H
#define CARDRULES_API_BRIDGE_MEANINGS_H

#include "api/bridge/fields.h"
#include "bots/bridge/bidding/bidder.h"

bid_conventions bridge_read_conventions(api_value body);

/* NULL is written as null. */
void bridge_put_meaning(api_node parent, const char *key, const bid_meaning *meaning);

/* Writes `meanings` for the calls so far, and `options` for the legal ones. */
void bridge_put_explanations(api_node reply, const cr_bridge_round *round,
                             bid_conventions conventions);

/* Of inferring from each call of an auction, and perhaps writing those explanations. */
api_time_class bridge_time_class_of_auction(const cr_bridge_round *round, bool explains);

#endif
