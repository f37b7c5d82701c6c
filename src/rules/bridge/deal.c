/* Facts about a deal: its fourth hand, high-card points, and a board's dealer and vulnerability. */
#include "rules/bridge/bridge.h"

void cr_bridge_imply_fourth_hand(cr_bridge_deal *deal)
{
    cr_bridge_cards remaining = CR_BRIDGE_ALL_CARDS;
    cr_seat unknown = CR_NO_SEAT;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        remaining &= ~deal->hands[seat];
        if (deal->known[seat]) continue;
        if (unknown != CR_NO_SEAT) return;
        unknown = seat;
    }
    if (unknown == CR_NO_SEAT) return;
    deal->hands[unknown] = remaining;
    deal->known[unknown] = true;
}

int cr_bridge_high_card_points(cr_bridge_cards cards)
{
    const cr_bridge_cards each_suit = UINT64_C(0x0001000100010001);
    int points = 0;
    for (int rank = CR_JACK; rank <= CR_ACE; rank++)
        points += (rank - 10) * cr_bridge_count(cards & (each_suit << rank));
    return points;
}

cr_seat cr_bridge_board_dealer(int board)
{
    return (cr_seat)((board - 1) % CR_SEATS);
}

/* None, NS, EW, both; and each set of four boards starts one step further on. */
cr_vulnerability cr_bridge_board_vulnerability(int board)
{
    int place = (board - 1) % 16;
    return (cr_vulnerability)((place + place / 4) % 4);
}
