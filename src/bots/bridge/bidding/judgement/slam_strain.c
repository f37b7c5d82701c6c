/* Which strains a slam may be played in. */
#include "bots/bridge/bidding/judgement/slam.h"

int bid_slam_suits(const bid_context *at, cr_suit suits[4])
{
    cr_suit first = bid_trump_suit(at->auction);
    bool is_first = first >= CR_HEARTS && !bid_is_theirs(at, first);
    int count = 0;
    if (is_first) suits[count++] = first;
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
        if (!bid_is_theirs(at, (cr_suit)suit) && !(is_first && suit == (int)first))
            suits[count++] = (cr_suit)suit;
    return count;
}

bid_rule bid_slam_in(const bid_context *at, int level, cr_suit strain)
{
    if (strain == CR_NO_SUIT) return bid_natural(at, level, strain, 0);
    bid_rule rule = bid_natural(at, level, strain, bid_fit_length(at, strain));
    if (at->partner->estimate.promised[strain] < 2) rule.quality[strain] = BID_TOP_SUIT;
    return rule;
}
