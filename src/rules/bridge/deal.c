/* Dealing and sorting. A hand is a set of bits, so it is in order as soon as it is dealt. */
#include "cardrules/bridge.h"

cr_bridge_deal cr_bridge_deal_deck(cr_seat dealer, const cr_bridge_card deck[CR_BRIDGE_DECK])
{
    cr_bridge_deal deal = {.known = {true, true, true, true}};
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deal.hands[cr_seat_after(dealer, 1 + i)] |= cr_bridge_only(deck[i]);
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
    int count = 0;
    for (int i = 0; i < 4; i++) {
        for (cr_bridge_cards suit = cards & cr_bridge_whole_suit(order.suits[i]); suit;) {
            int card = order.descending ? 63 - __builtin_clzll(suit) : __builtin_ctzll(suit);
            sorted[count++] = (cr_bridge_card)card;
            suit ^= cr_bridge_only((cr_bridge_card)card);
        }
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
