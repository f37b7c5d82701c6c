#include "bots/bridge/bidding/simulation/rollout.h"

#include "bots/bridge/bidding/bidder.h"

/* A bit for each sample. */
typedef uint64_t sample_set;
_Static_assert(BID_SAMPLES == 64, "a sample_set has 64 bits");

/* The call that the first sample of a group makes. Those that make another leave the group. */
static cr_bridge_call next_call(const bid_rollouts *rollouts, const bid_auction *auction,
                                const bid_rules *rules, sample_set *group)
{
    cr_bridge_call first_call = CR_BRIDGE_CALLS;
    for (sample_set left = *group; left; left &= left - 1) {
        int i = __builtin_ctzll(left);
        cr_bridge_cards hand = rollouts->samples[i].hands[auction->round.turn];
        cr_bridge_call call = bid_choose_rule(auction, rules, hand, rollouts->seed)->call;
        if (first_call == CR_BRIDGE_CALLS) first_call = call;
        if (call != first_call) *group &= ~(UINT64_C(1) << i);
    }
    return first_call;
}

static bool ends_auction(const cr_bridge_round *round, cr_bridge_call call)
{
    return call == CR_CALL_PASS && round->passes == (round->contract.bid ? 2 : 3);
}

/* Inference is most of the work, so samples that make the same calls share it. An auction is too
 * large to keep at each fork on a small stack, so each group starts again from the call. */
BID_OWN_FRAME bool bid_roll_out(const bid_rollouts *rollouts, cr_bridge_call call,
                                cr_bridge_contract *contracts)
{
    bid_auction auction;
    bid_rules rules;
    for (sample_set left = UINT64_MAX >> (BID_SAMPLES - rollouts->count); left;) {
        if (cr_should_stop(rollouts->stop)) return false;
        auction = *rollouts->auction;
        bid_gather_rules(&auction, &rules);
        sample_set group = left;
        for (cr_bridge_call next = call; !ends_auction(&auction.round, next);) {
            bid_infer_by_rules(&auction, &rules, next);
            bid_gather_rules(&auction, &rules);
            next = next_call(rollouts, &auction, &rules, &group);
        }
        left &= ~group;
        for (; group; group &= group - 1)
            contracts[__builtin_ctzll(group)] = auction.round.contract;
    }
    return true;
}
