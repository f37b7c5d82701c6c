/* The double-dummy solver that a program may give the library. */
#include <unistd.h>

#include "support/library.h"
#include "support/samples.h"

#define DEALT "'pbn':'" ORDERLY_DEAL "'"
#define IN_PLAY DEALT ",'contract':'4H','declarer':'E','play':'S7 S4 SA S8 DA'"
#define A_SACRIFICE "'pbn':'N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3'"

typedef int32_t solver(void *context, const cardrules_question *, cardrules_answer *);

static const char *call_with_solver(solver *solve, void *context, const char *route,
                                    const char *body)
{
    cardrules_options options = {.size = sizeof options, .time_limit_ms = 60000};
    options.solver = solve;
    options.solver_context = context;
    return library_call(route, body, &options)->body;
}

static cr_dd_question core_question(const cardrules_question *asked)
{
    static const cr_dd_task tasks[] = {[CARDRULES_SOLVE_CARDS] = CR_DD_CARDS,
                                       [CARDRULES_SOLVE_PLAY] = CR_DD_PLAY,
                                       [CARDRULES_SOLVE_STRAIN] = CR_DD_STRAIN,
                                       [CARDRULES_SOLVE_PAR] = CR_DD_PAR};
    cr_dd_question question = {.task = tasks[asked->task],
                               .strain = asked->strain,
                               .leader = asked->leader,
                               .play_count = (uint8_t)asked->play_count,
                               .dealer = asked->dealer,
                               .vulnerability = asked->vulnerable};
    for (int seat = 0; seat < 4; seat++)
        for (cr_suit suit = 0; suit < 4; suit++)
            for (int rank = 2; rank <= 14; rank++)
                if (asked->hands[seat][suit] >> rank & 1)
                    question.hands[seat] |= cr_bridge_only(cr_bridge_card_of(suit, rank));
    memcpy(question.play, asked->play, sizeof question.play);
    memcpy(question.makeable, asked->makeable, sizeof question.makeable);
    return question;
}

/* The server's own solver, behind the public question and answer. */
static int32_t solve_with_libdds(void *context, const cardrules_question *asked,
                                 cardrules_answer *given)
{
    (void)context;
    cr_dd_question question = core_question(asked);
    cr_dd_answer answer;
    REQUIRE(cr_dd_ask(usual_host().solver, &question, 1, (cr_stop){0}, &answer) == CR_DD_ANSWERED);
    if (question.task == CR_DD_CARDS) memcpy(given->tricks, answer.tricks, sizeof answer.tricks);
    if (question.task == CR_DD_PLAY) memcpy(given->tricks, answer.totals, sizeof answer.totals);
    for (int seat = 0; question.task == CR_DD_STRAIN && seat < 4; seat++)
        given->tricks[seat] = answer.makeable[seat][question.strain];
    given->par_score = answer.par_score;
    for (int level = 1; level <= 7; level++)
        for (cr_suit strain = 0; strain < 5; strain++)
            given->par_declarers[level - 1][strain] =
                answer.par[cr_bridge_bid(level, strain)].declarers;
    return 0;
}

static const struct {
    const char *label, *route, *body, *part;
} solved[] = {
    {"a card", "/bridge/solve", "{" IN_PLAY "}", "'turn':'E'"},
    {"a review", "/bridge/analyze", "{" IN_PLAY ",'review':true,'board':2}", "'cost':"},
    {"a sacrifice", "/bridge/analyze", "{'pbn':'" ONE_SUIT_EACH "','board':3}", "'par_contracts'"},
    {"a part score", "/bridge/analyze", "{" A_SACRIFICE ",'board':4}", "'par_contracts'"},
    {"the robot", "/bridge/bot", "{" DEALT ",'contract':'3NT','declarer':'N','play':'DJ D5 D2 DQ'}",
     "'level':'normal'"},
};

TEST_TABLE(a_given_solver_gets_the_replies_of_the_server, solved)
{
    const char *reply =
        call_with_solver(solve_with_libdds, NULL, solved[row].route, solved[row].body);
    api_request request = {.body = with_double_quotes(solved[row].body)};
    ck_assert_str_eq(reply, call_with(solved[row].route, request).body);
    expect_part(reply, with_double_quotes(solved[row].part));
}

TEST(without_a_solver_its_routes_answer_501_and_the_robot_is_easy)
{
    ck_assert_int_eq(library_call("/bridge/solve", "{" IN_PLAY "}", NULL)->status, 501);
    ck_assert_int_eq(library_call("/bridge/analyze", "{" IN_PLAY "}", NULL)->status, 501);
    expect_json(json_parse(library_call("/bridge/bot", "{" IN_PLAY "}", NULL)->body),
                "{'level':'easy'}");
}

static int32_t keep_question(void *kept, const cardrules_question *asked, cardrules_answer *given)
{
    *(cardrules_question *)kept = *asked;
    given->tricks[16 * 1 + 10] = 7;
    return 0;
}

TEST(seats_and_cards_are_numbered_as_the_header_says)
{
    cardrules_question asked;
    const char *reply = call_with_solver(keep_question, &asked, "/bridge/solve", "{" IN_PLAY "}");
    expect_json(json_parse(reply), "{'best':'DT'}");
    ck_assert_int_eq(asked.task, CARDRULES_SOLVE_CARDS);
    ck_assert_int_eq(asked.strain, 2);
    ck_assert_int_eq(asked.leader, 0);
    ck_assert_int_eq(asked.play_count, 1);
    ck_assert_int_eq(asked.play[0], 16 * 1 + 14);
    ck_assert_int_eq(asked.hands[1][3], 1 << 10 | 1 << 9);
    ck_assert(asked.time_left_ms > 0 && asked.time_left_ms <= 60000);
}

static const struct {
    const char *label;
    int32_t result;
    cardrules_answer answer;
} faults[] = {
    {"it gives up", 1},
    {"fourteen tricks", 0, {.tricks = {14}}},
    {"a fifth seat", 0, {.par_declarers = {{16}}}},
    {"a score with no opposite", 0, {.par_score = INT32_MIN}},
};

static int32_t solve_badly(void *row, const cardrules_question *asked, cardrules_answer *given)
{
    (void)asked;
    *given = faults[*(int *)row].answer;
    return faults[*(int *)row].result;
}

TEST_TABLE(a_solver_that_fails_gives_a_problem, faults)
{
    const char *reply = call_with_solver(solve_badly, &row, "/bridge/analyze", "{" DEALT "}");
    expect_json(json_parse(reply), "{'status':500}");
}

static int32_t solve_slowly(void *calls, const cardrules_question *asked, cardrules_answer *given)
{
    (void)given;
    ++*(int *)calls;
    usleep(1000 * (asked->time_left_ms + 1));
    return 0;
}

TEST(a_solver_is_asked_no_more_after_the_time_limit)
{
    int calls = 0;
    cardrules_options options = {.size = sizeof options, .time_limit_ms = 20};
    options.solver = solve_slowly;
    options.solver_context = &calls;
    expect_part(library_call("/bridge/analyze", "{" DEALT "}", &options)->body, "too_hard");
    ck_assert_int_le(calls, 1);
}
