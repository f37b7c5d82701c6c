#include "library/solver.h"

_Static_assert(CR_NORTH == 0 && CR_WEST == 3 && CR_CLUBS == 0 && CR_NO_SUIT == 4 && CR_ACE == 14 &&
                   CR_NS_VULNERABLE == 1 && CR_EW_VULNERABLE == 2,
               "the core numbers these as cardrules.h promises");

enum { EVERY_SEAT = (1 << CR_SEATS) - 1 };

static cardrules_question public_question(const cr_dd_question *question, uint32_t time_left_ms)
{
    static const int32_t tasks[] = {
        [CR_DD_CARDS] = CARDRULES_SOLVE_CARDS,
        [CR_DD_PLAY] = CARDRULES_SOLVE_PLAY,
        [CR_DD_STRAIN] = CARDRULES_SOLVE_STRAIN,
        [CR_DD_PAR] = CARDRULES_SOLVE_PAR,
    };
    cardrules_question asked = {
        .task = tasks[question->task],
        .time_left_ms = time_left_ms,
        .strain = (int32_t)question->strain,
        .leader = (int32_t)question->leader,
        .play_count = question->play_count,
        .dealer = (int32_t)question->dealer,
        .vulnerable = (int32_t)question->vulnerability,
    };
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int suit = 0; suit < CR_NO_SUIT; suit++)
            asked.hands[seat][suit] = (uint16_t)(question->hands[seat] >> (16 * suit));
    memcpy(asked.play, question->play, question->play_count);
    memcpy(asked.makeable, question->makeable, sizeof asked.makeable);
    return asked;
}

/* The core indexes by these values, and they come from outside it. */
static bool is_in_range(const cardrules_answer *given)
{
    for (size_t i = 0; i < sizeof given->tricks; i++)
        if (given->tricks[i] > CR_BRIDGE_HAND) return false;
    for (int level = 0; level < 7; level++)
        for (int strain = 0; strain <= CR_NO_SUIT; strain++)
            if (given->par_declarers[level][strain] > EVERY_SEAT) return false;
    return given->par_score != INT32_MIN;
}

static void take_par(const cr_dd_question *question, const cardrules_answer *given,
                     cr_dd_answer *answer)
{
    memcpy(answer->makeable, question->makeable, sizeof answer->makeable);
    answer->par_score = given->par_score;
    for (int level = 1; level <= 7; level++)
        for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++) {
            cr_bridge_call bid = cr_bridge_bid(level, strain);
            answer->par[bid].declarers = given->par_declarers[level - 1][strain];
            if (answer->par[bid].declarers)
                answer->par[bid].sacrifice = cr_dd_par_result(answer, bid) < 0;
        }
}

static void take_answer(const cr_dd_question *question, const cardrules_answer *given,
                        cr_dd_answer *answer)
{
    switch (question->task) {
    case CR_DD_CARDS: memcpy(answer->tricks, given->tricks, sizeof answer->tricks); break;
    case CR_DD_PLAY: memcpy(answer->totals, given->tricks, sizeof answer->totals); break;
    case CR_DD_STRAIN:
        for (int seat = 0; seat < CR_SEATS; seat++)
            answer->makeable[seat][question->strain] = given->tricks[seat];
        break;
    case CR_DD_PAR: take_par(question, given, answer); break;
    }
    answer->is_answered = true;
}

static cr_dd_status ask(void *context, const cr_dd_question *questions, int count, cr_stop stop,
                        cr_dd_answer *answers)
{
    const library_solver *solver = context;
    for (int i = 0; i < count; i++) {
        cardrules_question asked =
            public_question(&questions[i], library_milliseconds_left(solver->deadline));
        if (cr_should_stop(stop)) return CR_DD_STOPPED;
        cardrules_answer given = {0};
        int32_t error = solver->options->solver(solver->options->solver_context, &asked, &given);
        library_count_wait_as_work(solver->deadline);
        if (error) return cr_should_stop(stop) ? CR_DD_STOPPED : CR_DD_FAILED;
        if (!is_in_range(&given)) return CR_DD_FAILED;
        take_answer(&questions[i], &given, &answers[i]);
    }
    return CR_DD_ANSWERED;
}

cr_dd_solver library_solver_for_core(library_solver *solver)
{
    return (cr_dd_solver){solver->options->solver ? ask : NULL, solver};
}
