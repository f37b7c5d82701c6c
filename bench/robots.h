/* What the programs that measure the bridge bot share. */
#ifndef CARDRULES_BENCH_ROBOTS_H
#define CARDRULES_BENCH_ROBOTS_H

#include <stdio.h>
#include <stdlib.h>

#include "bots/bridge/bidding.h"
#include "cardrules/practice.h"
#include "dds/solver.h"

static inline void require(bool condition, const char *fault)
{
    if (condition) return;
    fprintf(stderr, "%s\n", fault);
    exit(EXIT_FAILURE);
}

/* It borrows the path, which is from dds_find_program. */
static inline cr_dd_solver open_solver(const char *program)
{
    cr_dd_solver solver;
    require(program && dds_open(&solver, program, 1, INT32_MAX),
            "there is no cardrules-dds beside this program");
    return solver;
}

/* The bot bids all four hands of a round that has just started. */
static inline void bid_board(cr_bridge_round *round)
{
    bid_auction auction;
    bid_start(&auction, round->dealer, round->vulnerability);
    while (round->phase == CR_BRIDGE_AUCTION) {
        cr_bridge_call call = bid_choose(&auction, round->deal.hands[round->turn], 0, NULL);
        require(cr_bridge_make_call(round, call), "an illegal call");
        bid_hear(&auction, call, NULL);
    }
}

#endif
