#include "solvers/bridge/round.h"

#include <assert.h>

dd_line dd_line_of(const cr_bridge_round *round)
{
    assert(cr_bridge_declarer(round) != CR_NO_SEAT);
    dd_line line = {.strain = cr_bridge_strain(round->contract.bid),
                    .leader = round->leaders[0],
                    .play_count = round->play_count};
    memcpy(line.hands, round->deal.hands, sizeof line.hands);
    memcpy(line.play, round->play, sizeof line.play);
    return line;
}

int dd_total_tricks(const dd_answer *answer, const cr_bridge_round *round, cr_bridge_card card)
{
    return round->won[cr_side_of(round->turn)] + answer->tricks[card];
}

cr_bridge_card dd_best_card(const dd_answer *answer, const cr_bridge_round *round,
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

cr_bridge_card dd_suggested_card(const dd_answer *answer, const cr_bridge_round *round)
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

int dd_card_cost(const dd_answer *answer, const cr_bridge_round *round, int index, cr_seat seat)
{
    int gain = answer->totals[index + 1] - answer->totals[index];
    return cr_side_of(seat) == cr_side_of(round->contract.declarer) ? -gain : gain;
}
