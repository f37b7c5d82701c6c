#include "cardrules/double_dummy.h"

#include <assert.h>

enum { STRAINS = CR_NO_SUIT + 1 };

void cr_dd_write_question(cr_dd_question *question, cr_dd_task task, const cr_bridge_round *round)
{
    memset(question, 0, sizeof *question); /* the padding may be sent too */
    question->task = task;
    question->dealer = round->dealer;
    question->vulnerability = round->vulnerability;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        question->hands[seat] =
            task == CR_DD_CARDS ? cr_bridge_held_cards(round, seat) : round->deal.hands[seat];
    if (task == CR_DD_STRAIN || task == CR_DD_PAR) return;
    question->strain = cr_bridge_strain(round->contract.bid);
    int first = task == CR_DD_CARDS ? round->play_count - round->play_count % CR_SEATS : 0;
    question->leader = round->leaders[first / CR_SEATS];
    question->play_count = (uint8_t)(round->play_count - first);
    memcpy(question->play, round->play + first, question->play_count);
}

cr_dd_status cr_dd_ask(cr_dd_solver solver, const cr_dd_question *questions, int count,
                       cr_stop stop, cr_dd_answer *answers)
{
    memset(answers, 0, (size_t)count * sizeof *answers);
    return solver.ask(solver.context, questions, count, stop, answers);
}

cr_dd_status cr_dd_analyze(cr_dd_solver solver, const cr_bridge_round *round, cr_stop stop,
                           cr_dd_answer *par, cr_dd_answer *play)
{
    cr_dd_question questions[STRAINS + 1];
    cr_dd_answer answers[STRAINS + 1];
    /* No trumps and the review tend to be the quickest. Coming last, they even out the CPUs. */
    for (int i = 0; i < STRAINS; i++) {
        cr_dd_write_question(&questions[i], CR_DD_STRAIN, round);
        questions[i].strain = (cr_suit)i;
    }
    if (play) cr_dd_write_question(&questions[STRAINS], CR_DD_PLAY, round);
    cr_dd_status status = cr_dd_ask(solver, questions, play ? STRAINS + 1 : STRAINS, stop, answers);
    if (status != CR_DD_ANSWERED) return status;
    if (play) *play = answers[STRAINS];

    cr_dd_question table;
    cr_dd_write_question(&table, CR_DD_PAR, round);
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < STRAINS; strain++)
            table.makeable[seat][strain] = answers[strain].makeable[seat][strain];
    return cr_dd_ask(solver, &table, 1, stop, par);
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

cr_bridge_card cr_dd_suggested_card(const cr_dd_answer *answer, const cr_bridge_round *round)
{
    assert(round->phase == CR_BRIDGE_PLAY && round->deal.known[round->turn]);
    cr_bridge_cards legal = cr_bridge_legal_cards(round);
    cr_bridge_card best = 0;
    for (int rank = 2; rank <= CR_ACE; rank++)
        for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
            cr_bridge_card card = cr_bridge_card_of(suit, rank);
            if (!(legal & cr_bridge_only(card))) continue;
            if (!best || answer->tricks[card] > answer->tricks[best]) best = card;
        }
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

int cr_dd_par_result(const cr_dd_answer *answer, cr_bridge_call bid)
{
    cr_seat declarer = cr_dd_par_contract(answer, bid).declarer;
    return answer->makeable[declarer][cr_bridge_strain(bid)] - cr_bridge_tricks_needed(bid);
}

int cr_dd_card_cost(const cr_dd_answer *answer, const cr_bridge_round *round, int index,
                    cr_seat seat)
{
    int gain = answer->totals[index + 1] - answer->totals[index];
    return cr_side_of(seat) == cr_side_of(round->contract.declarer) ? -gain : gain;
}
