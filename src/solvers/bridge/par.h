/* Par: where the bidding ends if both sides know what everybody can make, and bid perfectly. */
#ifndef CARDRULES_SOLVERS_BRIDGE_PAR_H
#define CARDRULES_SOLVERS_BRIDGE_PAR_H

#include "rules/bridge/bridge.h"

/* The tricks that each seat takes as declarer, by strain. */
typedef struct {
    uint8_t tricks[CR_SEATS][CR_NO_SUIT + 1];
} dd_makeable;

typedef struct {
    int score; /* North-South's */
    struct {
        uint8_t declarers; /* a bit for each seat; none where this bid is no par contract */
        bool is_sacrifice; /* and so is doubled */
    } bids[CR_BRIDGE_CALLS];
} dd_par;

dd_par dd_find_par(const dd_makeable *makeable, cr_seat dealer, cr_vulnerability vulnerability);

#endif
