#include "cardrules/double_dummy.h"

static void write_question(cr_dd_question *question, cr_dd_task task, const cr_bridge_round *round)
{
    memset(question, 0, sizeof *question); /* the padding may be sent too */
    question->task = task;
    question->dealer = round->dealer;
    question->vulnerability = round->vulnerability;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        question->hands[seat] =
            round->deal.hands[seat] & ~(task == CR_DD_CARDS ? round->played : 0);
    if (task == CR_DD_TABLE) return;
    question->strain = cr_bridge_strain(round->contract.bid);
    question->leader = round->leaders[round->play_count / CR_SEATS];
    question->trick_size = (uint8_t)(round->play_count % CR_SEATS);
    memcpy(question->trick, &round->play[round->play_count - question->trick_size],
           question->trick_size);
}

cr_dd_status cr_dd_ask(cr_dd_solver solver, cr_dd_task task, const cr_bridge_round *round,
                       cr_stop stop, cr_dd_answer *answer)
{
    if (cr_should_stop(stop)) return CR_DD_STOPPED;
    cr_dd_question question;
    write_question(&question, task, round);
    return solver.ask(solver.context, &question, stop, answer);
}
