/* The bridge bidder: Standard American Yellow Card. It follows an auction call by call, and at any
 * point can explain a call or choose one. docs/bridge/bidding.md has the system and the method. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_BIDDER_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_BIDDER_H

#include "bots/bridge/bidding/auction.h"
#include "bots/bridge/bidding/meaning.h"

/* For a function that keeps rules or an auction on the stack, at over 20 KB each. Inlined, it would
 * hold that space throughout its caller's other calls, and a request has only 128 KB. */
#define BID_OWN_FRAME __attribute__((noinline))

/* What a legal next call would mean. False where the system gives it no meaning. */
bool bid_explain(const bid_auction *auction, cr_bridge_call call, bid_meaning *meaning);

/* Adds a legal call to the auction, and infers what the caller may hold. It also explains the call,
 * as bid_explain does, unless `meaning` is NULL. */
bool bid_infer(bid_auction *auction, cr_bridge_call call, bid_meaning *meaning);

/* A legal call for the 13 cards of the seat on turn, in an auction that has not ended. Its meaning
 * is the one that bid_explain gives, and is true of the hand. The seed settles close decisions.
 * `meaning` may be NULL. */
cr_bridge_call bid_choose(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                          bid_meaning *meaning);

/* ---- The steps of those, for simulation, in which many hands share one list of rules ---- */

/* The rules for the seat on turn, of which every hand fits the last. */
void bid_gather_rules(const bid_auction *auction, bid_rules *rules);

const bid_rule *bid_choose_rule(const bid_auction *auction, const bid_rules *rules,
                                cr_bridge_cards hand, uint64_t seed);

/* As bid_infer, but `shown` makes no allowance for simulation. It may overwrite the rules. */
void bid_infer_by_rules(bid_auction *auction, bid_rules *rules, cr_bridge_call call);

#endif
