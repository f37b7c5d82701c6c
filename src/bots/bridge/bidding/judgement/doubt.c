/* A person's later call often lies outside judgement's limits for it. Taken at its word, it would
 * then show a freak, or deny the calls before it. The likelier story is an ordinary hand. */
#include "bots/bridge/bidding/judgement/judgement.h"

/* A call is rare if fewer than one hand in so many makes it. */
enum { RARE = 100 };

void bid_doubt_rare_call(const bid_auction *auction, const bid_rules *rules, cr_bridge_call call,
                         const bid_hands *before, bid_hands *after)
{
    if (call == CR_CALL_PASS || call >= cr_bridge_bid(6, CR_CLUBS) ||
        !bid_player_at(auction, BID_SELF)->has_acted || bid_rules_find(rules, call)->is_artificial)
        return;
    bid_hands consistent = *after;
    bid_hands_intersect(&consistent, before);
    bool is_agreement = rules->taken >> call & 1 && consistent.count;
    if (is_agreement || RARE * bid_hands_frequency(&consistent) >= bid_hands_frequency(before))
        return;

    bid_rule guess = bid_fallback_rule(auction, call);
    bid_hands ordinary = *before;
    if (!bid_rule_narrow(&guess, &ordinary)) return;
    bid_hands_unite(&consistent, &ordinary);
    *after = consistent;
}
