/* The bridge bot bids all four hands, and its contracts are scored double dummy. It prints rows of
 * a table: the distance from par, the makeable games that were bid, and the contracts that fail.
 *
 *     bridge_auction DEALS */
#include "cardrules/session.h"
#include "mean.h"
#include "robots.h"

typedef struct {
    mean imps, games_bid, down;
} figures;

static bool can_make_game(const cr_dd_answer *table, cr_seat seat)
{
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
        if (table->makeable[seat][strain] >=
            cr_bridge_tricks_needed(cr_bridge_bid(bid_game_level(strain), strain)))
            return true;
    return false;
}

static void judge_auction(const cr_bridge_round *round, const cr_dd_answer *table, figures *all)
{
    cr_bridge_contract contract = round->contract;
    int score = 0;
    if (contract.bid != CR_CALL_PASS) {
        int tricks = table->makeable[contract.declarer][cr_bridge_strain(contract.bid)];
        score = cr_bridge_north_south_score(contract, round->vulnerability, tricks);
        add(&all->down, tricks < cr_bridge_tricks_needed(contract.bid));
    }
    add(&all->imps, abs(cr_bridge_imps(score - table->par_score)));
    for (cr_seat seat = CR_NORTH; seat <= CR_EAST; seat++)
        if (can_make_game(table, seat) || can_make_game(table, cr_seat_after(seat, 2)))
            add(&all->games_bid,
                bid_is_game(contract.bid) && cr_side_of(contract.declarer) == cr_side_of(seat));
}

/* The same deal at another vulnerability has the same makeable tricks, but another par. */
static cr_dd_answer par_of(const cr_bridge_round *round, const cr_dd_answer *table,
                           cr_dd_solver solver)
{
    cr_dd_question question;
    cr_dd_write_question(&question, CR_DD_PAR, round);
    memcpy(question.makeable, table->makeable, sizeof question.makeable);
    cr_dd_answer par;
    require(cr_dd_ask(solver, &question, 1, (cr_stop){0}, &par) == CR_DD_ANSWERED,
            "the solver failed");
    return par;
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
    char *program = dds_find_program(argv[0]);
    cr_dd_solver solver = open_solver(program);
    cr_random random = cr_random_seeded(4);
    figures nobody = {0};
    figures both = {0};
    for (int board = 1; board <= deals; board++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        cr_bridge_round round;
        cr_bridge_start(&round, deal, cr_bridge_board_dealer(board), CR_NONE_VULNERABLE);
        bid_board(&round);
        cr_dd_answer table;
        require(cr_dd_analyze(solver, &round, (cr_stop){0}, &table, NULL) == CR_DD_ANSWERED,
                "the solver failed");
        judge_auction(&round, &table, &nobody);

        cr_bridge_start(&round, deal, cr_bridge_board_dealer(board), CR_BOTH_VULNERABLE);
        bid_board(&round);
        table = par_of(&round, &table, solver);
        judge_auction(&round, &table, &both);
    }
    dds_close(solver);
    free(program);
    print_row("Nobody", deals, &nobody);
    print_row("Both", deals, &both);
    return EXIT_SUCCESS;
}
