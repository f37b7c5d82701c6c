/* The double-dummy solver. A wrong count is its worst fault, and the likely ones are rare, so these
 * tests go through thousands of positions. */
#include <stdlib.h>
#include <string.h>

#include "formats/deal.h"
#include "solvers/bridge/solver.h"
#include "solvers/bridge/tricks.h"
#include "support/samples.h"
#include "support/test.h"

/* ---- A plain search, with none of the solver's ideas ---- */

typedef struct {
    cr_bridge_cards hands[CR_SEATS];
    cr_suit strain;
    cr_seat turn;
    cr_bridge_card trick[CR_SEATS];
    int count;
    int north_south; /* tricks won */
} plain_state;

static cr_bridge_cards legal_in(const plain_state *state)
{
    cr_bridge_cards hand = state->hands[state->turn];
    if (!state->count) return hand;
    cr_bridge_cards following = hand & cr_bridge_whole_suit(cr_bridge_suit(state->trick[0]));
    return following ? following : hand;
}

static plain_state after(plain_state state, cr_bridge_card card)
{
    state.hands[state.turn] ^= cr_bridge_only(card);
    state.trick[state.count++] = card;
    state.turn = cr_seat_after(state.turn, 1);
    if (state.count < CR_SEATS) return state;
    state.turn =
        cr_seat_after(state.turn, cr_bridge_winning_place(state.trick, CR_SEATS, state.strain));
    state.north_south += cr_side_of(state.turn) == CR_NORTH_SOUTH;
    state.count = 0;
    return state;
}

static bool north_south_reach(const plain_state *state, int total)
{
    if (state->north_south >= total) return true;
    if (state->north_south + cr_bridge_count(state->hands[state->turn]) < total) return false;
    bool wanted = cr_side_of(state->turn) == CR_NORTH_SOUTH;
    for (cr_bridge_cards rest = legal_in(state); rest; rest &= rest - 1) {
        plain_state next = after(*state, (cr_bridge_card)__builtin_ctzll(rest));
        if (north_south_reach(&next, total) == wanted) return wanted;
    }
    return !wanted;
}

static void expect_total(const plain_state *state, int hand_size, cr_side side, int total)
{
    int north_south = side == CR_NORTH_SOUTH ? total : hand_size - total;
    REQUIRE(north_south_reach(state, north_south));
    REQUIRE(!north_south_reach(state, north_south + 1));
}

static plain_state state_after(const dd_line *line, cr_seat leader, int cards)
{
    plain_state state = {.strain = line->strain, .turn = leader};
    memcpy(state.hands, line->hands, sizeof state.hands);
    for (int i = 0; i < cards; i++) state = after(state, line->play[i]);
    return state;
}

/* ---- Positions ---- */

/* A third have only two or three suits, and a third have long suits, since ruffs, blocked suits and
 * discards are where a solver goes wrong. */
static dd_line random_ending(int hand_size)
{
    int style = random_below(3);
    int suits = style == 0 && hand_size <= 6 ? 2 + random_below(2) : 4;
    uint8_t deck[CR_BRIDGE_DECK];
    for (int i = 0; i < suits * CR_BRIDGE_HAND; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i / CR_BRIDGE_HAND), 2 + i % CR_BRIDGE_HAND);
    shuffle(deck, suits * CR_BRIDGE_HAND);
    dd_line line = {.strain = (cr_suit)random_below(5), .leader = (cr_seat)random_below(CR_SEATS)};
    for (int i = 0; i < CR_SEATS * hand_size; i++) {
        int seat =
            style == 1 && random_below(2) ? (int)cr_bridge_suit(deck[i]) : random_below(CR_SEATS);
        while (cr_bridge_count(line.hands[seat]) == hand_size) seat = (seat + 1) % CR_SEATS;
        line.hands[seat] |= cr_bridge_only(deck[i]);
    }
    return line;
}

static void play_at_random(dd_line *line, int cards)
{
    for (line->play_count = 0; line->play_count < cards; line->play_count++) {
        plain_state state = state_after(line, line->leader, line->play_count);
        cr_bridge_cards legal = legal_in(&state);
        for (int skipped = random_below(cr_bridge_count(legal)); skipped > 0; skipped--)
            legal &= legal - 1;
        line->play[line->play_count] = (cr_bridge_card)__builtin_ctzll(legal);
    }
}

static dd_line line_of(const char *pbn, cr_suit strain)
{
    cr_bridge_deal deal;
    REQUIRE(!deal_parse(cr_text_of(pbn), 1, &deal).fault);
    dd_line line = {.strain = strain};
    memcpy(line.hands, deal.hands, sizeof line.hands);
    return line;
}

static dd_search *open_search(size_t table_size)
{
    size_t size = sizeof(dd_search) + table_size;
    return dd_search_open(until_end(malloc(size), free), size, dd_fitted_weights, (cr_stop){0});
}

/* ---- Against the plain search ---- */

/* One table serves all the endings of a strain, so a pattern that claims too much is soon matched
 * by a position for which it is false. */
TEST_ROWS(every_leader_of_an_ending_agrees_with_a_plain_search, 5)
{
    dd_search *search = open_search(1 << 20);
    for (int i = 0; i < 800; i++) {
        int hand_size = i % 40 == 0 ? 6 : i % 4 == 1 ? 5 : 1 + i % 4 + (i % 8 == 4) * 3;
        dd_line line = random_ending(hand_size);
        line.strain = (cr_suit)row;
        uint8_t tricks[CR_SEATS];
        dd_count_makeable(search, &line, tricks);
        for (cr_seat declarer = CR_NORTH; declarer < CR_NO_SEAT; declarer++) {
            plain_state state = state_after(&line, cr_seat_after(declarer, 1), 0);
            expect_total(&state, hand_size, cr_side_of(declarer), tricks[declarer]);
        }
    }
}

TEST(every_card_in_the_middle_of_a_trick_agrees_with_a_plain_search)
{
    dd_search *search = open_search(DD_SMALLEST_TABLE);
    for (int i = 0; i < 1500; i++) {
        int hand_size = 2 + i % 5;
        dd_line line = random_ending(hand_size);
        play_at_random(&line, (hand_size == 6 ? 3 : 0) + random_below(CR_SEATS * 2));
        uint8_t tricks[64];
        dd_value_cards(search, &line, tricks);
        plain_state state = state_after(&line, line.leader, line.play_count);
        cr_side side = cr_side_of(state.turn);
        int won = side == CR_NORTH_SOUTH ? state.north_south
                                         : line.play_count / CR_SEATS - state.north_south;
        for (cr_bridge_cards rest = legal_in(&state); rest; rest &= rest - 1) {
            cr_bridge_card card = (cr_bridge_card)__builtin_ctzll(rest);
            plain_state next = after(state, card);
            expect_total(&next, hand_size, side, won + tricks[card]);
        }
    }
}

TEST(a_review_agrees_with_a_plain_search_after_every_card)
{
    dd_search *search = open_search(DD_SMALLEST_TABLE);
    for (int i = 0; i < 500; i++) {
        int hand_size = 1 + i % 5;
        dd_line line = random_ending(hand_size);
        play_at_random(&line, CR_SEATS * hand_size);
        uint8_t totals[CR_BRIDGE_DECK + 1];
        dd_value_play(search, &line, totals);
        for (int cards = 0; cards <= line.play_count; cards++) {
            plain_state state = state_after(&line, line.leader, cards);
            expect_total(&state, hand_size, cr_side_of(cr_seat_after(line.leader, 1)),
                         totals[cards]);
        }
    }
}

/* ---- Too deep for the plain search ---- */

static dd_line turned(const dd_line *line, int steps, const uint8_t suits[4])
{
    dd_line other = {.strain = line->strain == CR_NO_SUIT ? CR_NO_SUIT : suits[line->strain]};
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        for (int suit = 0; suit < 4; suit++)
            other.hands[cr_seat_after(seat, steps)] |=
                (cr_bridge_cards)dd_holding(line->hands[seat], suit) << (16 * suits[suit]);
    return other;
}

/* The second search takes another path: it has no fitted weights, or a table that overflows. */
TEST_ROWS(turning_the_seats_or_swapping_suits_changes_nothing, 2)
{
    static const dd_weights unfitted;
    dd_search *search = open_search(4 << 20), *other_search = open_search(128 << 10);
    if (row) dd_ordering_open(&other_search->ordering, &unfitted);
    for (int i = 0; i < 400; i++) {
        dd_line line = random_ending(row ? 6 + i % 3 : 7 + i % 4);
        uint8_t suits[] = {0, 1, 2, 3}, tricks[CR_SEATS], other_tricks[CR_SEATS];
        shuffle(suits, 4);
        int steps = random_below(CR_SEATS);
        dd_line other = turned(&line, steps, suits);
        dd_count_makeable(search, &line, tricks);
        dd_count_makeable(other_search, &other, other_tricks);
        for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
            REQUIRE(tricks[seat] == other_tricks[cr_seat_after(seat, steps)]);
    }
}

/* Weights that do not fit the code give right answers slowly, which no other test would notice. */
TEST(the_fitted_weights_keep_the_search_small)
{
    dd_search *search = open_search(4 << 20);
    for (int i = 0; i < 100; i++) {
        dd_line line = random_ending(10);
        uint8_t tricks[CR_SEATS];
        dd_count_makeable(search, &line, tricks);
    }
    ck_assert_uint_lt(search->cards_played, 1200000);
}

/* ---- A list of questions ---- */

#define FLAT_DEAL "N:AK4.KQ7.K84.J952 QJ9.T85.QT62.K83 T73.AJ4.AJ5.QT76 8652.9632.973.A4"

static bool on_last_poll(void *polls_left)
{
    return --*(int *)polls_left <= 0;
}

/* Stands in for a thread, and is stopped after so many polls. */
static void help_at_once(void *polls_left, cr_task *task, void *job, int most)
{
    ck_assert_int_eq(most, 4);
    task(job, (cr_stop){on_last_poll, polls_left});
}

static void wait_for_nobody(void *context)
{
    (void)context;
}

TEST_ROWS(what_a_helper_gives_up_is_still_answered, 3)
{
    static const uint8_t north[] = {10, 8, 9, 9, 10}, east[] = {3, 4, 4, 4, 3};
    int polls_left = (int[]){1, 4, 1000000}[row];
    dd_solver solver = {.helpers = {help_at_once, wait_for_nobody, &polls_left}};
    dd_question questions[5];
    dd_answer answers[5];
    for (int i = 0; i < 5; i++)
        questions[i] = (dd_question){DD_MAKEABLE, line_of(FLAT_DEAL, (cr_suit)i)};
    ck_assert_int_eq(dd_ask(&solver, questions, 5, answers), DD_ANSWERED);
    dd_close(&solver);
    ck_assert_int_eq(polls_left == 0, row < 2);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(answers[i].makeable[CR_NORTH], north[i]);
        ck_assert_int_eq(answers[i].makeable[CR_EAST], east[i]);
    }
}

TEST(a_stopped_solver_keeps_only_finished_answers)
{
    int polls_left = 10;
    dd_solver solver = {.stop = {on_last_poll, &polls_left}};
    dd_question questions[] = {{DD_MAKEABLE, line_of(ONE_SUIT_EACH, CR_SPADES)},
                               {DD_MAKEABLE, line_of(HARD_DEAL, CR_NO_SUIT)}};
    dd_answer answers[2];
    ck_assert_int_eq(dd_ask(&solver, questions, 2, answers), DD_STOPPED);
    dd_close(&solver);
    ck_assert_int_eq(polls_left, 0);
    ck_assert(answers[0].is_answered && !answers[1].is_answered);
    ck_assert_int_eq(answers[0].makeable[CR_NORTH], 13);
}
