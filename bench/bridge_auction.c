/* The bridge bot bids all four hands, and its contracts are scored double dummy. It prints rows of
 * a table: the distance from par, the makeable games that were bid, and the contracts that fail.
 *
 *     bridge_auction DEALS */
#include "mean.h"
#include "robots.h"
#include "rules/bridge/session.h"
#include "solvers/bridge/par.h"

typedef struct {
    mean imps, games_bid, down;
} figures;

static bool can_make_game(const dd_makeable *table, cr_seat seat)
{
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
        if (table->tricks[seat][strain] >=
            cr_bridge_tricks_needed(cr_bridge_bid(bid_game_level(strain), strain)))
            return true;
    return false;
}

static void judge_auction(const cr_bridge_round *round, const dd_makeable *table, figures *all)
{
    cr_bridge_contract contract = round->contract;
    int score = 0;
    if (contract.bid != CR_CALL_PASS) {
        int tricks = table->tricks[contract.declarer][cr_bridge_strain(contract.bid)];
        score = cr_bridge_north_south_score(contract, round->vulnerability, tricks);
        add(&all->down, tricks < cr_bridge_tricks_needed(contract.bid));
    }
    dd_par par = dd_find_par(table, round->dealer, round->vulnerability);
    add(&all->imps, abs(cr_bridge_imps(score - par.score)));
    for (cr_seat seat = CR_NORTH; seat <= CR_EAST; seat++)
        if (can_make_game(table, seat) || can_make_game(table, cr_seat_after(seat, 2)))
            add(&all->games_bid,
                bid_is_game(contract.bid) && cr_side_of(contract.declarer) == cr_side_of(seat));
}

static dd_makeable table_of(const cr_bridge_deal *deal)
{
    enum { STRAINS = CR_NO_SUIT + 1 };
    dd_question questions[STRAINS];
    for (int strain = 0; strain < STRAINS; strain++) {
        questions[strain] = (dd_question){DD_MAKEABLE, {.strain = (cr_suit)strain}};
        memcpy(questions[strain].line.hands, deal->hands, sizeof deal->hands);
    }
    dd_answer answers[STRAINS];
    solve(questions, STRAINS, answers);
    dd_makeable table;
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < STRAINS; strain++)
            table.tricks[seat][strain] = answers[strain].makeable[seat];
    return table;
}

static void print_row(const char *vulnerable, int deals, const figures *all)
{
    printf("| %s | %d |", vulnerable, deals);
    print_mean(all->imps, 2);
    print_mean(all->games_bid, 2);
    print_mean(all->down, 2);
    puts("");
}

int main(int argc, char **argv)
{
    int deals = argc == 2 ? cr_text_number(cr_text_of(argv[1])) : -1;
    require(deals >= 2, "Usage: bridge_auction DEALS");
    cr_random random = cr_random_seeded(4);
    figures nobody = {0};
    figures both = {0};
    for (int board = 1; board <= deals; board++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        cr_bridge_round round;
        cr_bridge_start(&round, deal, cr_bridge_board_dealer(board), CR_NONE_VULNERABLE);
        bid_board(&round);
        dd_makeable table = table_of(&deal);
        judge_auction(&round, &table, &nobody);

        cr_bridge_start(&round, deal, cr_bridge_board_dealer(board), CR_BOTH_VULNERABLE);
        bid_board(&round);
        judge_auction(&round, &table, &both);
    }
    print_row("Nobody", deals, &nobody);
    print_row("Both", deals, &both);
    return EXIT_SUCCESS;
}
