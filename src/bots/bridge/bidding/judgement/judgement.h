/* What to call where no row of the tables fits. Judgement adds rules of the same kind as theirs,
 * worked out from what the partnership has shown, so its calls too are explained and understood. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_JUDGEMENT_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_JUDGEMENT_H

#include "bots/bridge/bidding/auction.h"

/* The purpose of 4NT as an asking bid, by the conventions in use. */
const char *bid_blackwood_purpose(const bid_auction *auction);

/* Whether 4NT would invite a slam, and not ask: over partner's natural notrump, or over the answer
 * to Stayman or a transfer. */
bool bid_is_notrump_auction(const bid_auction *auction);

/* Adds the rules for trying for a slam and bidding it. */
void bid_judge_slam(const bid_auction *auction, bid_rules *rules);

/* Adds the rules for all else, ending in one that every hand fits. */
void bid_judge(const bid_auction *auction, bid_rules *rules);

/* What to assume of a call that has no meaning in the system: that it is natural, unless any player
 * would know it for a convention. Only then has the rule a purpose. */
bid_rule bid_fallback_rule(const bid_auction *auction, cr_bridge_call call);

/* Where hardly any of the hands that a seat might hold `before` would make its call, widens
 * those that it holds `after` to all that suit the call as most players mean it. */
void bid_doubt_rare_call(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                         const bid_hands *before, bid_hands *after);

#endif
