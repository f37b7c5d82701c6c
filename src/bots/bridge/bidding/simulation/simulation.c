#include "bots/bridge/bidding/simulation/simulation.h"

#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/simulation/candidates.h"
#include "bots/bridge/bidding/simulation/rollout.h"
#include "bots/bridge/bidding/simulation/scoring.h"

/* By which a call's mean gain, less its standard error, must beat the rules' call. */
enum { MIN_GAIN = BID_IMP * 5 / 8 };

/* Taken from the gain of outbidding the opponents, where the rules would not go so high. Real
 * opponents double and bid on better than those of a rollout. */
enum { OUTBIDDING_COST = BID_IMP };

bool bid_may_simulate(const cr_bridge_round *round, bot_level level)
{
    if (level == BOT_EASY || round->phase != CR_BRIDGE_AUCTION) return false;
    for (int place = round->call_count - 2; place >= 0; place -= CR_SEATS)
        if (round->calls[place] != CR_CALL_PASS) return true;
    return false;
}

/* The mean gain for the seat on turn, less its standard error. */
static int cautious_gain(const bid_rollouts *rollouts, const cr_bridge_contract *contracts,
                         const cr_bridge_contract *baseline)
{
    const cr_bridge_round *round = &rollouts->auction->round;
    int64_t count = rollouts->count, sum = 0, squares = 0;
    for (int i = 0; i < count; i++) {
        int64_t gain = bid_expected_gain(&rollouts->samples[i], round->vulnerability, contracts[i],
                                         baseline[i]);
        sum += cr_side_of(round->turn) == CR_NORTH_SOUTH ? gain : -gain;
        squares += gain * gain;
    }
    int64_t squared_error = (count * squares - sum * sum) / (count * count * (count - 1));
    int64_t error = 0;
    while (error * error < squared_error) error++;
    return (int)(sum / count - error);
}

static cr_bridge_call simulate(const bid_auction *auction, cr_bridge_cards hand,
                               const bid_options *options)
{
    cr_bridge_call best;
    bid_calls candidates = bid_list_candidates(auction, hand, options->seed, &best);
    if (!candidates) return best;

    bid_sample samples[BID_SAMPLES];
    bid_sample_deals(auction, hand, options->seed, samples);
    bid_rollouts rollouts = {auction, samples, BID_SAMPLES, options->seed, options->stop};
    cr_bridge_contract baseline[BID_SAMPLES], contracts[BID_SAMPLES];
    if (!bid_roll_out(&rollouts, best, baseline)) return best;
    const cr_bridge_round *round = &auction->round;
    bool is_theirs = cr_side_of(round->contract.declarer) != cr_side_of(round->turn);
    cr_bridge_call ceiling = best > CR_CALL_DOUBLE ? best : CR_CALL_DOUBLE;
    for (int best_gain = MIN_GAIN; candidates; candidates &= candidates - 1) {
        cr_bridge_call call = (cr_bridge_call)__builtin_ctzll(candidates);
        if (!bid_roll_out(&rollouts, call, contracts)) break;
        int gain = cautious_gain(&rollouts, contracts, baseline);
        if (is_theirs && call > ceiling) gain -= OUTBIDDING_COST;
        if (gain <= best_gain) continue;
        best = call;
        best_gain = gain;
    }
    return best;
}

cr_bridge_call bid_decide(const bid_auction *auction, cr_bridge_cards hand,
                          const bid_options *options, bid_meaning *meaning)
{
    if (!bid_may_simulate(&auction->round, options->level))
        return bid_choose(auction, hand, options->seed, meaning);
    cr_bridge_call call = simulate(auction, hand, options);
    if (meaning) bid_explain(auction, call, meaning);
    return call;
}
