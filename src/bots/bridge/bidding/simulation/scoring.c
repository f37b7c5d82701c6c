#include "bots/bridge/bidding/simulation/scoring.h"

#include "bots/bridge/bidding/simulation/estimator.h"
#include "rules/bridge/session.h"

/* The estimator's standard error in hundredths of a trick, less what rounding to tricks adds. */
enum { SUIT_ERROR = 56, NOTRUMP_ERROR = 82 };

/* The means of the eighths of the normal distribution, in hundredths of a standard deviation. */
static const int deviations[BID_OUTCOMES] = {-165, -89, -49, -16, 16, 49, 89, 165};

/* North-South's scores, from declarer's worst result to the best. */
static void score_outcomes(const bid_sample *deal, cr_vulnerability vulnerability,
                           cr_bridge_contract contract, int scores[BID_OUTCOMES])
{
    cr_suit strain = cr_bridge_strain(contract.bid);
    bid_features features = bid_features_of(deal->hands, contract.declarer, strain);
    int estimate = bid_estimate_tricks(bid_trained_network, &features);
    int error = strain == CR_NO_SUIT ? NOTRUMP_ERROR : SUIT_ERROR;
    for (int i = 0; i < BID_OUTCOMES; i++) {
        int tricks = (estimate + BID_ONE * error * deviations[i] / 10000 + BID_ONE / 2) / BID_ONE;
        tricks = tricks < 0 ? 0 : tricks > CR_BRIDGE_HAND ? CR_BRIDGE_HAND : tricks;
        scores[i] = cr_bridge_north_south_score(contract, vulnerability, tricks);
    }
}

/* One side's tricks in one strain are the same in both contracts. Otherwise the errors are taken
 * to be independent. */
int bid_expected_gain(const bid_sample *deal, cr_vulnerability vulnerability,
                      cr_bridge_contract contract, cr_bridge_contract other)
{
    if (contract.bid == other.bid && contract.doubles == other.doubles &&
        contract.declarer == other.declarer)
        return 0;
    int scores[BID_OUTCOMES], other_scores[BID_OUTCOMES];
    score_outcomes(deal, vulnerability, contract, scores);
    score_outcomes(deal, vulnerability, other, other_scores);
    bool is_same_play = cr_bridge_strain(contract.bid) == cr_bridge_strain(other.bid) &&
                        cr_side_of(contract.declarer) == cr_side_of(other.declarer);
    int gain = 0;
    for (int i = 0; i < BID_OUTCOMES; i++)
        for (int j = 0; j < BID_OUTCOMES; j++)
            gain += cr_bridge_imps(scores[i] - other_scores[is_same_play ? i : j]);
    return gain;
}
