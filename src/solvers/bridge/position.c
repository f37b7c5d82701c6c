#include "solvers/bridge/position.h"

static uint64_t one_card_of(int seat, int suit)
{
    return UINT64_C(1) << (16 * suit + 4 * seat);
}

dd_card dd_card_of(cr_bridge_card card, cr_bridge_cards in_play)
{
    cr_suit suit = cr_bridge_suit(card);
    int higher = cr_bridge_count((in_play & cr_bridge_whole_suit(suit)) >> card >> 1);
    return (dd_card)(16 * (int)suit + higher);
}

dd_position dd_position_of(const cr_bridge_cards hands[CR_SEATS], cr_seat leader)
{
    dd_position position = {.tricks = cr_bridge_count(hands[leader]), .leader = leader};
    cr_bridge_cards in_play = hands[0] | hands[1] | hands[2] | hands[3];
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (cr_bridge_cards rest = hands[cr_seat_after(leader, seat)]; rest; rest &= rest - 1) {
            dd_card card = dd_card_of((cr_bridge_card)__builtin_ctzll(rest), in_play);
            position.hands[seat] |= dd_only(card);
            position.shape += one_card_of(seat, dd_suit(card));
        }
    return position;
}

static dd_cards cards_played(const dd_trick *trick)
{
    return dd_only(trick->cards[0]) | dd_only(trick->cards[1]) | dd_only(trick->cards[2]) |
           dd_only(trick->cards[3]);
}

/* Takes a card out of a set, and moves the lower cards of its suit up. */
static dd_cards close_gap(dd_cards cards, dd_card card)
{
    dd_cards from_card_down = dd_only(card | 15) - dd_only(card);
    return cards ^ ((cards ^ cards >> 1) & from_card_down);
}

void dd_next_position(const dd_trick *trick, dd_position *next)
{
    const dd_position *position = trick->position;
    dd_owners owners = dd_owners_from(position, trick->winner);
    dd_cards in_play = position->hands[trick->winner] | owners.low_bit | owners.high_bit;
    dd_cards played = cards_played(trick);
    uint64_t shape = position->shape;
#pragma GCC unroll 4
    for (int seat = 0; seat < CR_SEATS; seat++) {
        shape -= one_card_of(seat, dd_suit(trick->cards[seat]));
        /* From the lowest card up, so that closing one gap does not move the others. */
        dd_card card = dd_lowest(played);
        played ^= dd_only(card);
        owners = (dd_owners){close_gap(owners.low_bit, card), close_gap(owners.high_bit, card)};
        in_play = close_gap(in_play, card);
    }
    *next = (dd_position){
        .hands = {in_play & ~(owners.low_bit | owners.high_bit), owners.low_bit & ~owners.high_bit,
                  owners.high_bit & ~owners.low_bit, owners.low_bit & owners.high_bit},
        .shape = dd_shape_from(shape, trick->winner),
        .tricks = position->tricks - 1,
        .leader = (cr_seat)(((int)position->leader + trick->winner) & 3),
    };
}

dd_cards dd_ranks_before(const dd_trick *trick, dd_cards ranks)
{
    dd_cards played = cards_played(trick);
    /* From the highest card down, each gap that lies among the ranks makes them one card longer. */
    dd_cards rest = played;
#pragma GCC unroll 4
    for (int i = 0; i < CR_SEATS; i++, rest &= rest - 1) {
        dd_card card = dd_highest(rest);
        /* Adding a card that is among the ranks carries into the first card that is not. */
        ranks |= (ranks + dd_only(card)) & ~dd_only(card);
    }
    /* The winner's rank mattered only if it beat another card of its suit. */
    dd_card best = trick->cards[trick->winner];
    bool won_by_rank = (played & dd_whole_suit(dd_suit(best))) != dd_only(best);
    return ranks | (won_by_rank ? dd_above(best) | dd_only(best) : 0);
}
