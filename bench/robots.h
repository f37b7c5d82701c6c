/* What the programs that measure the bridge bot share. */
#ifndef CARDRULES_BENCH_ROBOTS_H
#define CARDRULES_BENCH_ROBOTS_H

#include <stdio.h>
#include <stdlib.h>

#include "bots/bridge/bidding/bidder.h"
#include "rules/bridge/practice.h"
#include "solvers/bridge/solver.h"

static inline void require(bool condition, const char *fault)
{
    if (condition) return;
    fprintf(stderr, "%s\n", fault);
    exit(EXIT_FAILURE);
}

static inline void solve(const dd_question *questions, int count, dd_answer *answers)
{
    dd_solver solver = {0};
    require(dd_ask(&solver, questions, count, answers) == DD_ANSWERED, "the solver failed");
    dd_close(&solver);
}

/* The bot bids all four hands of a round that has just started. */
static inline void bid_board(cr_bridge_round *round)
{
    bid_auction auction;
    bid_start(&auction, round->dealer, round->vulnerability);
    while (round->phase == CR_BRIDGE_AUCTION) {
        cr_bridge_call call = bid_choose(&auction, round->deal.hands[round->turn], 0, NULL);
        require(cr_bridge_make_call(round, call), "an illegal call");
        bid_infer(&auction, call, NULL);
    }
}

#endif
