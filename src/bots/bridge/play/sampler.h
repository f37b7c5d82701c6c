/* Deals the unseen cards to the two hidden hands, each deal as often as the evidence makes it
 * likely.
 *
 * It walks from deal to deal by swapping two cards, and takes a swap that adds penalty only by
 * chance (the Metropolis method). So every deal costs the same, however narrow the auction, and
 * where calls were untrue it finds the deals that come closest to them. */
#ifndef CARDRULES_BOTS_BRIDGE_PLAY_SAMPLER_H
#define CARDRULES_BOTS_BRIDGE_PLAY_SAMPLER_H

#include "base/random.h"
#include "bots/bridge/play/evidence.h"

typedef struct {
    play_evidence evidence[2];
    cr_bridge_cards held[2];
    int penalty; /* of both hands */

    /* The cards that either hand may hold. The first hand has the first `split` of them. */
    cr_bridge_card movable[2 * CR_BRIDGE_HAND];
    int movable_count, split;
    cr_random random;
} play_sampler;

/* For a position after the opening lead. False where no deal fits the suits that the hands have
 * shown out of, as after a revoke by a hand that the referee does not know. */
bool play_sampler_open(play_sampler *sampler, const play_position *at, uint64_t seed);

/* The next deal: all four hands, as they were dealt. */
cr_bridge_deal play_sample(play_sampler *sampler);

#endif
