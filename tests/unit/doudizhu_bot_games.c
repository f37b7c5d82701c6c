/* The Dou Dizhu bot in whole games: transcripts that pin its moves, and its lead on a baseline. */
#include <stdio.h>

#include "../../bench/doudizhu_players.h"
#include "bots/doudizhu/win_chance.h"
#include "support/test.h"
#include "support/transcript.h"

/* Over thousands of deals these levels win 59% and 78% of their games. Each limit is about three
 * standard errors below that, for the number of deals here. `strong` is too slow for enough deals;
 * it starts from the choices of `normal`, and its transcript pins the rest. */
static const struct {
    const char *label;
    bot_level level;
    int deals, least_percent_won;
} duels[] = {{"easy", BOT_EASY, 1000, 56}, {"normal", BOT_NORMAL, 300, 73}};

/* Each deal is played from both sides, so equal players would win half of the games. */
TEST_TABLE(the_bot_beats_the_smart_hint, duels)
{
    cr_random random = cr_random_seeded(1);
    ddz_options options = {.level = duels[row].level};
    int won = 0;
    for (int deal = 0; deal < duels[row].deals; deal++) {
        cr_doudizhu_setup setup = {.deal = cr_doudizhu_shuffle(&random), .base_stake = 1};
        for (int is_landlord = 0; is_landlord < 2; is_landlord++) {
            cr_doudizhu_round round;
            cr_doudizhu_start(&round, &setup);
            cr_doudizhu_appoint(&round, 0);
            while (round.phase != CR_DOUDIZHU_DONE)
                make_move(&round, (round.turn == 0) == is_landlord
                                      ? bot_move(ddz_trained_network, options, &round)
                                      : hinted_move(&round));
            won += (cr_doudizhu_winner_of(&round) == CR_LANDLORD_WON) == is_landlord;
        }
    }
    int percent_won = 100 * won / (2 * duels[row].deals);
    ck_assert_int_ge(percent_won, duels[row].least_percent_won);
}

static const struct {
    const char *label;
    cr_doudizhu_room room;
} rooms[] = {
    {"the standard game", {.bidding = CR_POINTS_BIDDING}},
    {"rob bidding and doubling", {.bidding = CR_ROB_BIDDING, .doubling = CR_SUPER_DOUBLING}},
    {"wild eights and loose kickers", {.rules = {.wild = 8, .has_loose_kickers = true}}},
};

static char *spelled(cr_doudizhu_cards cards)
{
    int ranks[CR_DOUDIZHU_CARDS];
    char text[CR_DOUDIZHU_CARDS + 1] = "";
    for (int i = cr_doudizhu_list(cards, ranks) - 1; i >= 0; i--)
        text[i] = "3456789TJQKA2BR"[ranks[i] - 3];
    return format("%s", text);
}

static char *described(const cr_doudizhu_round *round, ddz_choice choice)
{
    if (round->phase == CR_DOUDIZHU_BIDDING) return format("bids %d", choice.number);
    if (round->phase == CR_DOUDIZHU_DOUBLING) return format("doubles by %d", choice.number);
    return choice.play.cards ? format("plays %s", spelled(choice.play.cards)) : format("passes");
}

static void write_game(FILE *out, cr_doudizhu_room room, cr_doudizhu_deal deal, bot_level level)
{
    cr_doudizhu_round round;
    cr_doudizhu_start(&round, &(cr_doudizhu_setup){.room = room, .deal = deal, .base_stake = 1});
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++)
        fprintf(out, "seat %d holds %s\n", seat, spelled(cr_doudizhu_hand(&round, seat)));
    fprintf(out, "the kitty is %s\n", spelled(cr_doudizhu_cards_of(deal.kitty)));
    while (round.phase != CR_DOUDIZHU_DONE) {
        ddz_choice choice = bot_move(ddz_trained_network, (ddz_options){.level = level}, &round);
        fprintf(out, "seat %d %-24s win chance %.3f\n", round.turn, described(&round, choice),
                (double)ddz_win_chance(&choice, round.phase, level) / DDZ_ONE);
        make_move(&round, choice);
    }
    ck_assert_int_gt(round.play_count, 0);
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++)
        fprintf(out, "seat %d scores %lld\n", seat, (long long)cr_doudizhu_score(&round, seat));
}

static const char *const levels[] = {BOT_LEVEL_NAMES};

TEST_EACH(seeded_games_match_their_transcript, COUNT(levels), levels[row])
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    REQUIRE(out);
    cr_random random = cr_random_seeded(1);
    for (int i = 0; i < COUNT(rooms); i++) {
        fprintf(out, "%s# Game %d: %s\n", i ? "\n" : "", i + 1, rooms[i].label);
        write_game(out, rooms[i].room, cr_doudizhu_shuffle(&random), (bot_level)row);
    }
    REQUIRE(fclose(out) == 0);
    expect_transcript(format("doudizhu_%s", levels[row]), until_end(text, free));
}
