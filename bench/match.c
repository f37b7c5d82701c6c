/* The Dou Dizhu bot against the smart hint, and against itself. It prints a row of a table.
 *
 *     match duel|wild|calibration LEVEL DEALS [WEIGHTS]
 *
 * A duel follows DouZero's protocol: the landlord is given, each deal is played from both sides,
 * and a game is worth 2 points, doubled by each bomb. `calibration` compares the bot's chances of
 * winning, in whole rounds against itself, with the results. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bots/doudizhu/win_chance.h"
#include "doudizhu_players.h"
#include "mean.h"

enum { TENTHS = 10, MOST_MOVES = CR_DOUDIZHU_LONGEST_ROUND + 7 };

typedef struct {
    const ddz_network *network;
    bot_level level;
    cr_random random;
    long moves;
    double predicted[TENTHS], won[TENTHS], count[TENTHS]; /* by the tenth of the prediction */
} match;

static ddz_choice counted_bot_move(match *playing, const cr_doudizhu_round *round)
{
    playing->moves++;
    return bot_move(playing->network, (ddz_options){.level = playing->level}, round);
}

static void duel(match *playing, int deals, bool has_wild)
{
    mean wins = {0};
    mean points = {0};
    for (int deal = 0; deal < deals; deal++) {
        cr_doudizhu_setup setup = {.deal = cr_doudizhu_shuffle(&playing->random), .base_stake = 1};
        if (has_wild) setup.room.rules.wild = (uint8_t)(3 + cr_random_below(&playing->random, 13));
        double won = 0;
        double gained = 0;
        for (int is_landlord = 0; is_landlord < 2; is_landlord++) {
            cr_doudizhu_round round;
            cr_doudizhu_start(&round, &setup);
            cr_doudizhu_appoint(&round, 0);
            while (round.phase != CR_DOUDIZHU_DONE)
                make_move(&round, (round.turn == 0) == is_landlord
                                      ? counted_bot_move(playing, &round)
                                      : hinted_move(&round));
            bool has_won = (cr_doudizhu_winner_of(&round) == CR_LANDLORD_WON) == is_landlord;
            won += has_won;
            gained += (has_won ? 2.0 : -2.0) * (double)round.factors.bombs;
        }
        add(&wins, won / 2);
        add(&points, gained / 2);
    }
    print_mean(wins, 3);
    print_mean(points, 2);
}

static void record_predictions(match *playing, int deal)
{
    cr_doudizhu_setup setup = {.room.doubling = CR_DOUBLING,
                               .deal = cr_doudizhu_shuffle(&playing->random),
                               .base_stake = 1};
    if (deal % 3 == 1) setup.room.bidding = CR_ROB_BIDDING;
    cr_doudizhu_round round;
    cr_doudizhu_start(&round, &setup);
    if (deal % 3 == 2) cr_doudizhu_appoint(&round, 0);
    struct {
        int seat, win;
    } predictions[MOST_MOVES];
    int count = 0;
    for (; round.phase != CR_DOUDIZHU_DONE; count++) {
        ddz_choice choice = counted_bot_move(playing, &round);
        predictions[count].seat = round.turn;
        predictions[count].win = ddz_win_chance(&choice, round.phase, playing->level);
        make_move(&round, choice);
    }
    for (int i = 0; i < count; i++) {
        int tenth = predictions[i].win * TENTHS / (DDZ_ONE + 1);
        int64_t score = cr_doudizhu_score(&round, predictions[i].seat);
        playing->count[tenth]++;
        playing->predicted[tenth] += (double)predictions[i].win / DDZ_ONE;
        playing->won[tenth] += score == 0 ? 0.5 : score > 0;
    }
}

static void calibration(match *playing, int deals)
{
    for (int deal = 0; deal < deals; deal++) record_predictions(playing, deal);
    for (int tenth = 0; tenth < TENTHS; tenth++)
        printf(" %+.3f |",
               (playing->predicted[tenth] - playing->won[tenth]) / playing->count[tenth]);
}

static const ddz_network *load(const char *path)
{
    static ddz_network network;
    FILE *file = fopen(path, "rbe");
    if (!file) {
        perror(path);
        return NULL;
    }
    cr_weights_header header;
    bool is_read = fread(&header, sizeof header, 1, file) == 1 &&
                   memcmp(&header, ddz_trained_header, sizeof header) == 0 &&
                   fread(&network, sizeof network, 1, file) == 1;
    fclose(file);
    if (!is_read)
        fprintf(stderr, "%s does not hold weights for this network; run `make train`.\n", path);
    return is_read ? &network : NULL;
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"duel", "wild", "calibration", NULL};
    static const char *const levels[] = {BOT_LEVEL_NAMES, NULL};
    bool has_words = argc == 4 || argc == 5;
    int kind = has_words ? cr_text_index(cr_text_of(argv[1]), kinds) : -1;
    int level = has_words ? cr_text_index(cr_text_of(argv[2]), levels) : -1;
    int deals = has_words ? cr_text_number(cr_text_of(argv[3])) : -1;
    match playing = {argc == 5 ? load(argv[4]) : ddz_trained_network,
                     (bot_level)level,
                     cr_random_seeded(2),
                     0,
                     {0},
                     {0},
                     {0}};
    if (kind < 0 || level < 0 || deals < 2 || !playing.network) {
        fputs("Usage: match duel|wild|calibration easy|normal|strong DEALS [WEIGHTS]\n", stderr);
        return 2;
    }
    printf("| `%s`%s | %d |", levels[level], kind == 1 ? ", with a wild rank" : "", deals);
    if (kind == 2)
        calibration(&playing, deals);
    else
        duel(&playing, deals, kind == 1);
    printf("\n");
    fprintf(stderr, "%.0f µs of CPU for each of the bot's moves, the opponents' included\n",
            1e6 * (double)clock() / CLOCKS_PER_SEC / (double)playing.moves);
    return EXIT_SUCCESS;
}
