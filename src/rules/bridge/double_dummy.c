#include "cardrules/double_dummy.h"

#include <assert.h>

static void write_question(cr_dd_question *question, cr_dd_task task, const cr_bridge_round *round)
{
    memset(question, 0, sizeof *question); /* the padding may be sent too */
    question->task = task;
    question->dealer = round->dealer;
    question->vulnerability = round->vulnerability;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        question->hands[seat] =
            task == CR_DD_CARDS ? cr_bridge_held_cards(round, seat) : round->deal.hands[seat];
    if (task == CR_DD_TABLE) return;
    question->strain = cr_bridge_strain(round->contract.bid);
    cr_bridge_trick trick = cr_bridge_trick_at(round, round->play_count / CR_SEATS);
    question->leader = trick.leader;
    question->trick_size = (uint8_t)trick.count;
    memcpy(question->trick, trick.cards, question->trick_size);
}

cr_dd_status cr_dd_ask(cr_dd_solver solver, cr_dd_task task, const cr_bridge_round *round,
                       cr_stop stop, cr_dd_answer *answer)
{
    if (cr_should_stop(stop)) return CR_DD_STOPPED;
    cr_dd_question question;
    write_question(&question, task, round);
    return solver.ask(solver.context, &question, stop, answer);
}

int cr_dd_total_tricks(const cr_dd_answer *answer, const cr_bridge_round *round,
                       cr_bridge_card card)
{
    return round->won[cr_side_of(round->turn)] + answer->tricks[card];
}

cr_bridge_card cr_dd_best_card(const cr_dd_answer *answer, const cr_bridge_round *round,
                               cr_bridge_order order)
{
    assert(round->phase == CR_BRIDGE_PLAY && round->deal.known[round->turn]);
    cr_bridge_card cards[CR_BRIDGE_HAND];
    int count = cr_bridge_sort(cr_bridge_legal_cards(round), order, cards);
    cr_bridge_card best = cards[0];
    for (int i = 1; i < count; i++)
        if (answer->tricks[cards[i]] > answer->tricks[best]) best = cards[i];
    return best;
}

cr_bridge_contract cr_dd_par_contract(const cr_dd_answer *answer, cr_bridge_call bid)
{
    assert(answer->par[bid].declarers);
    return (cr_bridge_contract){
        .bid = bid,
        .doubles = answer->par[bid].sacrifice != 0,
        .declarer = (cr_seat)__builtin_ctz(answer->par[bid].declarers),
    };
}
