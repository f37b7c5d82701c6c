/* What the parts of slam judgement share: slam.c decides to try, asking.c goes on, and both take
 * their strains from slam_strain.c. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_SLAM_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_SLAM_H

#include "bots/bridge/bidding/judgement/context.h"

/* A hand counts its own tricks only with so many trumps. */
enum { BID_LONG_TRUMPS = 6 };

/* Lists the suits that may be trumps, the likeliest first, and returns their number. */
int bid_slam_suits(const bid_context *at, cr_suit suits[4]);

/* A rule for a bid with a fit or a strong suit of its own, or with stoppers in notrump. */
bid_rule bid_slam_in(const bid_context *at, int level, cr_suit strain);

/* Adds the rules that follow partner's answer to an asking bid. */
void bid_place_slam(const bid_context *at);

/* Partner signs off when an answer may mean the lower of two numbers. Goes on with the higher. */
void bid_correct_sign_off(const bid_context *at);

/* Whether a player has shown so much that an answer must mean the higher number. */
bool bid_is_sure_of_keycards(const bid_player *player);

#endif
