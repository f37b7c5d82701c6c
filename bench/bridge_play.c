/* The bridge bot bids and plays all four hands, and the solver reviews the play. It prints a row of
 * a table: the tricks given away in a deal, and the CPU for a card.
 *
 *     bridge_play LEVEL DEALS */
#include <time.h>

#include "bots/bridge/play/player.h"
#include "mean.h"
#include "robots.h"
#include "solvers/bridge/round.h"

enum { LEAD, DECLARER, DEFENCE, PARTS };

static void play_board(cr_bridge_round *round, const play_options *options)
{
    while (round->phase == CR_BRIDGE_PLAY) {
        bridge_view view = bridge_view_of(round);
        cr_bridge_card card;
        require(play_choose(&view, options, &card) == DD_ANSWERED, "the solver failed");
        require(cr_bridge_play_card(round, card), "an illegal card");
    }
}

static void review_board(const cr_bridge_round *round, mean figures[PARTS])
{
    dd_answer answer;
    solve(&(dd_question){DD_REVIEW, dd_line_of(round)}, 1, &answer);
    int costs[PARTS] = {0};
    for (int i = 0; i < round->play_count; i++) {
        cr_seat seat = cr_seat_after(round->leaders[i / CR_SEATS], i);
        bool is_declaring = cr_side_of(seat) == cr_side_of(round->contract.declarer);
        int later = is_declaring ? DECLARER : DEFENCE;
        costs[i == 0 ? LEAD : later] += dd_card_cost(&answer, round, i, seat);
    }
    for (int part = 0; part < PARTS; part++) add(&figures[part], costs[part]);
}

int main(int argc, char **argv)
{
    static const char *const levels[] = {BOT_LEVEL_NAMES, NULL};
    int level = argc == 3 ? cr_text_index(cr_text_of(argv[1]), levels) : -1;
    int deals = argc == 3 ? cr_text_number(cr_text_of(argv[2])) : -1;
    require(level >= 0 && deals >= 2, "Usage: bridge_play easy|normal|strong DEALS");

    play_options options = {.level = (bot_level)level};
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
        clock_t start = clock();
        play_board(&round, &options);
        seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
        review_board(&round, figures);
    }

    printf("| `%s` | %d |", levels[level], deals);
    for (int part = 0; part < PARTS; part++) print_mean(figures[part], 2);
    printf(" %.1f |\n", 1e3 * seconds / (deals * CR_BRIDGE_DECK));
    return EXIT_SUCCESS;
}
