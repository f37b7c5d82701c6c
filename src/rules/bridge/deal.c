/* Dealing and sorting. A hand is a set of bits, so it is in order as soon as it is dealt. */
#include "rules/bridge/bridge.h"

cr_bridge_deal cr_bridge_deal_deck(cr_seat dealer, const cr_bridge_card deck[CR_BRIDGE_DECK])
{
    cr_bridge_deal deal = {.known = {true, true, true, true}};
    for (int first = 0; first < CR_SEATS; first++) {
        cr_bridge_cards hand = 0;
        for (int i = first; i < CR_BRIDGE_DECK; i += CR_SEATS) hand |= cr_bridge_only(deck[i]);
        deal.hands[cr_seat_after(dealer, 1 + first)] = hand;
    }
    return deal;
}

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

int cr_bridge_sort(cr_bridge_cards cards, cr_bridge_order order, cr_bridge_card *sorted)
{
    /* With the suits' lanes moved into order one loop reads the whole hand, and no branch depends
     * on the length of a suit. Descending is ascending, with the lanes and the result reversed. */
    cr_suit lanes[4];
    cr_bridge_cards moved = 0;
    for (int lane = 0; lane < 4; lane++) {
        lanes[lane] = order.suits[order.descending ? 3 - lane : lane];
        moved |= (cards & cr_bridge_whole_suit(lanes[lane])) >> (16 * lanes[lane]) << (16 * lane);
    }
    int count = cr_bridge_count(cards);
    for (int i = 0; i < count; i++, moved &= moved - 1) {
        int bit = __builtin_ctzll(moved);
        sorted[order.descending ? count - 1 - i : i] = cr_bridge_card_of(lanes[bit / 16], bit % 16);
    }
    return count;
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
