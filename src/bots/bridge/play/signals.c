#include "bots/bridge/play/signals.h"

#include <assert.h>

static cr_bridge_cards spots_of(cr_suit suit)
{
    assert(suit < CR_NO_SUIT);
    return below(CR_BRIDGE_ALL_CARDS, cr_bridge_card_of(suit, PLAY_TEN));
}

/* What a defender's first card in a suit says, as the play's card number `index`. */
static play_signal signal_at(const play_position *at, int index, cr_bridge_card card)
{
    cr_bridge_trick trick = cr_bridge_trick_at(at->round, index / CR_SEATS);
    int place = index % CR_SEATS;
    cr_suit suit = cr_bridge_suit(card);
    play_signal signal = {.card = card, .trumps = at->trumps, .spots = spots_of(suit)};
    if (place == 0 || suit == at->trumps) return signal;
    signal.led = trick.cards[0];
    for (int i = 0; i < index; i++) signal.gone |= cr_bridge_only(at->round->play[i]);

    /* Second hand plays low; a later hand that beats the trick so far is trying to win it. */
    cr_bridge_card winning = trick.cards[cr_bridge_winning_place(trick.cards, place, at->trumps)];
    if (place > 1 && cr_bridge_suit(winning) == suit) signal.spots = below(signal.spots, winning);
    if (!holds(signal.spots, card)) return signal;
    signal.kind = suit != cr_bridge_suit(signal.led) ? PLAY_DISCARD
                  : place == 2                       ? PLAY_ATTITUDE
                                                     : PLAY_COUNT;
    return signal;
}

play_signal play_signal_given(const play_position *at, cr_seat seat, cr_suit suit)
{
    bool is_defender = cr_side_of(seat) != cr_side_of(at->round->contract.declarer);
    cr_bridge_cards played = is_defender ? in_suit(at->played_by[seat], suit) : 0;
    for (int i = 0; played && i < at->round->play_count; i++)
        if (holds(played, at->round->play[i])) return signal_at(at, i, at->round->play[i]);
    return (play_signal){.kind = PLAY_NO_SIGNAL};
}

/* A high honour, one that adds to partner's sequence, or a doubleton that can ruff the third round
 * after partner's ace and king. */
static bool likes_lead(const play_signal *signal, cr_bridge_cards hand)
{
    cr_bridge_cards holding = in_suit(hand, cr_bridge_suit(signal->led));
    int led = cr_bridge_rank(signal->led), top = cr_bridge_rank(highest_of(holding));
    if (top >= CR_QUEEN || (led >= CR_QUEEN && top >= led - 2)) return true;
    return led >= CR_KING && count_of(holding) == 2 && in_suit(hand, signal->trumps);
}

static bool wants_to_play_high(const play_signal *signal, cr_bridge_cards hand)
{
    cr_bridge_cards holding = in_suit(hand, cr_bridge_suit(signal->card));
    if (signal->kind == PLAY_COUNT) return count_of(holding) % 2 == 0;
    if (signal->kind == PLAY_ATTITUDE) return likes_lead(signal, hand);
    return cr_bridge_rank(highest_of(holding)) >= CR_KING;
}

/* How many higher cards must be out for a spot card to be no likely trick. A fourth card may have
 * to stop declarer's long suit, though seldom in a suit that partner has led. */
static int higher_cards_needed(const play_signal *signal, int length)
{
    if (signal->kind == PLAY_ATTITUDE) return length < 4 ? 3 : 4;
    return length < 4 ? length + 1 : 6;
}

/* The spot cards that equal the lowest, or are no likely trick. */
static cr_bridge_cards spare_cards(const play_signal *signal, cr_bridge_cards holding)
{
    cr_bridge_cards out = CR_BRIDGE_ALL_CARDS & ~signal->gone & ~holding;
    cr_bridge_cards spare = sequence_of(holding, lowest_of(holding), out);
    int needed = higher_cards_needed(signal, count_of(holding));
    EACH_CARD(card, holding)
    if (count_of(above(out, card)) >= needed) spare |= cr_bridge_only(card);
    return spare & signal->spots;
}

/* The cards of a hand that say what it wants to. */
static cr_bridge_cards signal_cards(const play_signal *signal, cr_bridge_cards hand)
{
    cr_bridge_cards holding = in_suit(hand, cr_bridge_suit(signal->card));
    cr_bridge_cards lowest = cr_bridge_only(lowest_of(holding));
    return wants_to_play_high(signal, hand) ? spare_cards(signal, holding) | lowest : lowest;
}

cr_bridge_card play_signal_card(const play_signal *signal, cr_bridge_cards dealt)
{
    return highest_of(signal_cards(signal, dealt & ~signal->gone));
}

cr_bridge_card play_with_signal(const play_position *at, cr_bridge_card card,
                                cr_bridge_cards choices)
{
    if (at->is_declaring || in_suit(at->played_by[at->seat], cr_bridge_suit(card))) return card;
    play_signal signal = signal_at(at, at->round->play_count, card);
    if (signal.kind == PLAY_NO_SIGNAL) return card;
    return highest_of((signal_cards(&signal, at->hand) & choices) | cr_bridge_only(card));
}

play_attitude play_partners_attitude(const play_position *at, cr_suit suit)
{
    play_signal signal = play_signal_given(at, at->partner, suit);
    if (signal.kind != PLAY_ATTITUDE && signal.kind != PLAY_DISCARD) return PLAY_UNCLEAR;
    cr_bridge_cards played = in_suit(at->played_by[at->partner], suit);
    if (below(played, signal.card)) return PLAY_ENCOURAGED;
    if (count_of(played) > 1) return PLAY_DISCOURAGED;
    cr_bridge_cards hidden = at->may_hold[at->partner] & signal.spots;
    int lower = count_of(below(hidden, signal.card)), higher = count_of(above(hidden, signal.card));
    if (lower > higher) return PLAY_ENCOURAGED;
    return lower < higher || lower == 0 ? PLAY_DISCOURAGED : PLAY_UNCLEAR;
}
