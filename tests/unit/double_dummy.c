/* The solver as the core sees it. Its children are the test's own. */
#include <sys/wait.h>
#include <unistd.h>

#include "dds/solver.h"
#include "support/test.h"

static bool has_children(void)
{
    siginfo_t info;
    return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static cr_dd_solver open_solver(int cpus, int quiet_ms)
{
    cr_dd_solver solver;
    REQUIRE(dds_open(&solver, built("cardrules-dds"), cpus, quiet_ms));
    return solver;
}

static void start_random_contract(cr_bridge_round *round)
{
    cr_bridge_card deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i % 4), 2 + i / 4);
    shuffle(deck, CR_BRIDGE_DECK);
    cr_bridge_start(round, cr_bridge_deal_deck(CR_NORTH, deck), CR_NORTH, CR_NONE_VULNERABLE);
    cr_bridge_call bid = cr_bridge_bid(1, (cr_suit)random_below(5));
    cr_bridge_skip_auction(round, (cr_bridge_contract){bid, 0, (cr_seat)random_below(CR_SEATS)});
}

static void play_random_card(cr_bridge_round *round)
{
    cr_bridge_card cards[CR_BRIDGE_HAND];
    cr_bridge_order order = {{CR_CLUBS, CR_DIAMONDS, CR_HEARTS, CR_SPADES}, false};
    int count = cr_bridge_sort(cr_bridge_legal_cards(round), order, cards);
    REQUIRE(cr_bridge_play_card(round, cards[random_below(count)]));
}

static void write_ending(cr_dd_question *question)
{
    cr_bridge_round round;
    start_random_contract(&round);
    for (int cards = 20 + random_below(20); cards > 0; cards--) play_random_card(&round);
    cr_dd_write_question(question, CR_DD_CARDS, &round);
}

TEST(a_quiet_child_ends_and_a_later_question_starts_another)
{
    cr_dd_solver solver = open_solver(1, 500);
    cr_dd_question question;
    write_ending(&question);
    for (int i = 0; i < 2; i++) {
        cr_dd_answer answer;
        ck_assert_int_eq(cr_dd_ask(solver, &question, 1, (cr_stop){0}, &answer), CR_DD_ANSWERED);
        ck_assert(has_children());
        for (int waited = 0; has_children(); usleep(10000)) REQUIRE(++waited < 3000);
    }
    dds_close(solver);
}

TEST(lasting_children_give_the_answers_of_a_fresh_one)
{
    enum { ENDINGS = 16 };
    cr_dd_question questions[ENDINGS];
    cr_dd_answer answers[2][ENDINGS];
    for (int i = 0; i < ENDINGS; i++) write_ending(&questions[i]);
    cr_dd_solver lasting = open_solver(3, DDS_QUIET_MS);
    for (int pass = 0; pass < 2; pass++)
        REQUIRE(cr_dd_ask(lasting, questions, ENDINGS, (cr_stop){0}, answers[pass]) ==
                CR_DD_ANSWERED);
    dds_close(lasting);
    ck_assert(!has_children());

    for (int i = 0; i < ENDINGS; i++) {
        cr_dd_solver fresh = open_solver(1, DDS_QUIET_MS);
        cr_dd_answer answer;
        REQUIRE(cr_dd_ask(fresh, &questions[i], 1, (cr_stop){0}, &answer) == CR_DD_ANSWERED);
        dds_close(fresh);
        for (int pass = 0; pass < 2; pass++)
            ck_assert_mem_eq(answers[pass][i].tricks, answer.tricks, sizeof answer.tricks);
    }
}

static bool once_answered(void *answer)
{
    return ((const cr_dd_answer *)answer)->is_answered;
}

TEST(a_caller_that_stops_keeps_the_answers_so_far)
{
    cr_dd_question questions[2];
    cr_dd_answer answers[2];
    for (int i = 0; i < 2; i++) write_ending(&questions[i]);
    cr_dd_solver solver = open_solver(1, DDS_QUIET_MS);
    cr_stop stop = {once_answered, &answers[0]};
    ck_assert_int_eq(cr_dd_ask(solver, questions, 2, stop, answers), CR_DD_STOPPED);
    ck_assert(answers[0].is_answered && !answers[1].is_answered);
    dds_close(solver);
}

TEST(a_review_agrees_with_the_table_and_with_solving_each_position)
{
    cr_dd_solver solver = open_solver(2, DDS_QUIET_MS);
    for (int deal = 0; deal < 2; deal++) {
        cr_bridge_round start;
        start_random_contract(&start);
        cr_bridge_round round = start;
        while (round.phase == CR_BRIDGE_PLAY) play_random_card(&round);
        cr_dd_answer par, review, cards;
        REQUIRE(cr_dd_analyze(solver, &round, (cr_stop){0}, &par, &review) == CR_DD_ANSWERED);
        cr_bridge_contract contract = round.contract;
        REQUIRE(review.totals[0] ==
                par.makeable[contract.declarer][cr_bridge_strain(contract.bid)]);
        REQUIRE(review.totals[CR_BRIDGE_DECK] == cr_bridge_declarers_tricks(&round));
        for (int i = 0; i < CR_BRIDGE_DECK; i++) {
            cr_dd_question question;
            cr_dd_write_question(&question, CR_DD_CARDS, &start);
            REQUIRE(cr_dd_ask(solver, &question, 1, (cr_stop){0}, &cards) == CR_DD_ANSWERED);
            int lost =
                cards.tricks[cr_dd_suggested_card(&cards, &start)] - cards.tricks[round.play[i]];
            REQUIRE(cr_dd_card_cost(&review, &round, i, start.turn) == lost);
            cr_bridge_play_card(&start, round.play[i]);
        }
    }
    dds_close(solver);
}
