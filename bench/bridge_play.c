/* The bridge bot bids and plays all four hands, and the solver reviews the play. It prints a row of
 * a table: the tricks given away in a deal, and the CPU for a card.
 *
 *     bridge_play LEVEL DEALS */
#include <sys/resource.h>

#include "bots/bridge/player.h"
#include "mean.h"
#include "robots.h"

enum { LEAD, DECLARER, DEFENCE, PARTS };

static void play_board(cr_bridge_round *round, const play_options *options)
{
    while (round->phase == CR_BRIDGE_PLAY) {
        bridge_view view = bridge_view_of(round);
        cr_bridge_card card;
        require(play_choose(&view, options, &card) == CR_DD_ANSWERED, "the solver failed");
        require(cr_bridge_play_card(round, card), "an illegal card");
    }
}

static void review_board(const cr_bridge_round *round, cr_dd_solver solver, mean figures[PARTS])
{
    cr_dd_question question;
    cr_dd_answer answer;
    cr_dd_write_question(&question, CR_DD_PLAY, round);
    require(cr_dd_ask(solver, &question, 1, (cr_stop){0}, &answer) == CR_DD_ANSWERED,
            "the solver failed");
    int costs[PARTS] = {0};
    for (int i = 0; i < round->play_count; i++) {
        cr_seat seat = cr_seat_after(round->leaders[i / CR_SEATS], i);
        bool is_declaring = cr_side_of(seat) == cr_side_of(round->contract.declarer);
        int later = is_declaring ? DECLARER : DEFENCE;
        costs[i == 0 ? LEAD : later] += cr_dd_card_cost(&answer, round, i, seat);
    }
    for (int part = 0; part < PARTS; part++) add(&figures[part], costs[part]);
}

/* RUSAGE_CHILDREN counts only those that have ended. */
static double cpu_seconds(int whose)
{
    struct rusage usage;
    getrusage(whose, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

int main(int argc, char **argv)
{
    static const char *const levels[] = {BOT_LEVEL_NAMES, NULL};
    int level = argc == 3 ? cr_text_index(cr_text_of(argv[1]), levels) : -1;
    int deals = argc == 3 ? cr_text_number(cr_text_of(argv[2])) : -1;
    require(level >= 0 && deals >= 2, "Usage: bridge_play easy|normal|strong DEALS");

    char *program = dds_find_program(argv[0]);
    play_options options = {.level = (bot_level)level, .solver = open_solver(program)};
    cr_dd_solver reviewer = open_solver(program);
    cr_random random = cr_random_seeded(3);
    mean figures[PARTS] = {0};
    double seconds = 0;
    for (int board = 1; board <= deals; board++) {
        cr_bridge_round round;
        do {
            cr_bridge_start(&round, cr_bridge_shuffle(&random), cr_bridge_board_dealer(board),
                            cr_bridge_board_vulnerability(board));
            bid_board(&round);
        } while (round.phase == CR_BRIDGE_DONE);
        double start = cpu_seconds(RUSAGE_SELF);
        play_board(&round, &options);
        seconds += cpu_seconds(RUSAGE_SELF) - start;
        review_board(&round, reviewer, figures);
    }
    dds_close(options.solver);
    seconds += cpu_seconds(RUSAGE_CHILDREN);
    dds_close(reviewer);
    free(program);

    printf("| `%s` | %d |", levels[level], deals);
    for (int part = 0; part < PARTS; part++) print_mean(figures[part], 2);
    printf(" %.1f |\n", 1e3 * seconds / (deals * CR_BRIDGE_DECK));
    return EXIT_SUCCESS;
}
