/* What the strong Dou Dizhu bot makes of the others' moves. */
#include "bots/doudizhu/belief.h"
#include "support/test.h"

enum { ROUNDS = 100, MOVES_SEEN = 18, GUESSES = 20 };

/* Over many guesses by the landlord. */
typedef struct {
    int guesses;
    int took_for_equals;
    double misplaced, misplaced_by_chance; /* of the next seat's cards */
} record;

/* Everybody plays in this style, until it is the landlord's turn again or the round is over. */
static void play_opening(cr_doudizhu_round *round, ddz_mind *mind, ddz_style style)
{
    for (int i = 0; i < MOVES_SEEN && round->phase == CR_DOUDIZHU_PLAY; i++) {
        cr_doudizhu_view view = cr_doudizhu_view_of(round);
        ddz_table table = ddz_table_at(&view, view.play_count);
        ddz_outlook outlook = ddz_outlook_of(&table, view.seat, view.hand);
        ddz_choices choices;
        ddz_style_choices(mind, style, &outlook, &choices);
        cr_doudizhu_play play = choices.all[0].play;
        cr_doudizhu_selection selection = {play.cards, true, play.pattern, play.rank};
        REQUIRE(cr_doudizhu_make_play(round, selection, 0) == CR_ALLOWED);
    }
}

static void note_guesses(record *notes, const cr_doudizhu_round *round, ddz_mind *mind)
{
    cr_doudizhu_view view = cr_doudizhu_view_of(round);
    ddz_table table = ddz_table_at(&view, view.play_count);
    ddz_outlook outlook = ddz_outlook_of(&table, DDZ_LANDLORD, view.hand);
    cr_doudizhu_view no_moves = view;
    no_moves.play_count = 0;
    static ddz_belief informed;
    static ddz_belief blind;
    ddz_belief_open(&informed, mind, &view, &outlook, 1);
    ddz_belief_open(&blind, mind, &no_moves, &outlook, 1);
    cr_doudizhu_cards truth = cr_doudizhu_hand(round, 1);
    for (int i = 0; i < GUESSES; i++) {
        ddz_guess guess = ddz_belief_next(&informed, mind);
        REQUIRE(guess.hands[DDZ_LANDLORD] == view.hand);
        REQUIRE(guess.hands[1] + guess.hands[2] == outlook.unseen);
        REQUIRE(cr_doudizhu_count(guess.hands[1]) == table.seats[1].size);
        notes->guesses++;
        notes->took_for_equals += ddz_guessed_enemy(&guess, DDZ_LANDLORD) == DDZ_EQUALS;
        notes->misplaced += cr_doudizhu_count(cr_doudizhu_lacking(guess.hands[1], truth));
        notes->misplaced_by_chance +=
            cr_doudizhu_count(cr_doudizhu_lacking(ddz_belief_next(&blind, mind).hands[1], truth));
    }
}

static record watch_rounds(ddz_style style)
{
    static ddz_mind mind;
    mind.network = ddz_trained_network;
    cr_random random = cr_random_seeded(1);
    record notes = {0};
    for (int i = 0; i < ROUNDS; i++) {
        cr_doudizhu_setup setup = {.deal = cr_doudizhu_shuffle(&random), .base_stake = 1};
        cr_doudizhu_round round;
        cr_doudizhu_start(&round, &setup);
        cr_doudizhu_appoint(&round, 0);
        play_opening(&round, &mind, style);
        if (round.phase == CR_DOUDIZHU_PLAY) note_guesses(&notes, &round, &mind);
    }
    return notes;
}

static const struct {
    const char *label;
    ddz_style style;
    bool is_equal;
} players[] = {{"normal players", DDZ_LIKE_NORMAL, true},
               {"easy players", DDZ_LIKE_EASY, false},
               {"eager players", DDZ_LIKE_EAGER, false}};

TEST_TABLE(the_moves_give_away_cards_and_style, players)
{
    record notes = watch_rounds(players[row].style);
    ck_assert_double_lt(notes.misplaced, 0.9 * notes.misplaced_by_chance);
    int right =
        players[row].is_equal ? notes.took_for_equals : notes.guesses - notes.took_for_equals;
    ck_assert_int_gt(right, notes.guesses * 3 / 4);
}

TEST(surprise_counts_the_halvings_of_a_chance)
{
    ck_assert_int_eq(ddz_surprise_at(7, 7), 0);
    ck_assert_int_eq(ddz_surprise_at(1, 2), DDZ_HALVING);
    ck_assert_int_eq(ddz_surprise_at(5, 80) / 4, DDZ_HALVING);
}
