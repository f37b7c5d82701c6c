/* The rule of POST /bridge/sort: dealing a deck, and sorting a hand. A hand is a set of bits, so it
 * is in order as soon as it is dealt. */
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
