#include "bots/bridge/clues.h"

#include "bots/bridge/opening_lead.h"

/* The doubt for a hand that would have called otherwise, and for each point or card outside the
 * ranges that it showed. */
enum { ODD_CALLS = 5, PER_POINT = 2, PER_LENGTH = 3 };

/* For a card that it would have played. */
enum { SLIGHT = 1, FAIR = 3, GRAVE = 4 };

/* For an opening lead: the other card of the suit, and the most for the wrong suit. */
enum { ODD_CARD = 5, ODD_SUIT = 5, MERIT_PER_DOUBT = 2 };

static void doubt_cards(play_clues *clues, cr_bridge_cards cards, int doubt)
{
    cards &= clues->at->unseen;
    EACH_CARD(card, cards)
    if (doubt > clues->doubts[card]) clues->doubts[card] = (uint8_t)doubt;
}

/* Players lead the top of a sequence, follow with the bottom, waste no high card, and take a trick
 * when they can. */
static void read_card(play_clues *clues, cr_bridge_trick trick, int place)
{
    const cr_bridge_cards all = CR_BRIDGE_ALL_CARDS;
    cr_suit trumps = clues->at->trumps;
    cr_bridge_card card = trick.cards[place];
    if (place == 0) {
        if (is_honour(card)) doubt_cards(clues, cr_bridge_only(card) << 1, FAIR);
        return;
    }
    int best = cr_bridge_winning_place(trick.cards, place, trumps);
    cr_bridge_card winning = trick.cards[best];
    if (cr_bridge_winning_place(trick.cards, place + 1, trumps) == place) {
        if (is_honour(card)) doubt_cards(clues, cr_bridge_only(card) >> 1, FAIR);
        if (place == 3) doubt_cards(clues, above(below(all, card), winning), GRAVE);
        return;
    }
    doubt_cards(clues, below(all, card), is_honour(card) ? GRAVE : FAIR);
    if (best == place - 2 || place == 1) return;
    if (cr_bridge_suit(card) != cr_bridge_suit(trick.cards[0]))
        doubt_cards(clues, in_suit(all, trumps), cr_bridge_suit(winning) == trumps ? 0 : SLIGHT);
    else if (cr_bridge_suit(card) == cr_bridge_suit(winning))
        doubt_cards(clues, above(all, winning), FAIR);
}

/* Without an auction, the contract still suggests that declarer's side has a fit and the values. */
static bid_ranges guess_declarers_hand(const play_position *at)
{
    enum { FIT = 8, LONGEST_GUESS = 6, POINTS_AT_NO_LEVEL = 15, POINTS_PER_LEVEL = 2, STRONG = 18 };
    cr_bridge_cards dummys = at->round->deal.hands[cr_bridge_dummy(at->round)];
    bid_ranges guess = bid_any_hand();
    int points = POINTS_AT_NO_LEVEL + POINTS_PER_LEVEL * cr_bridge_level(at->round->contract.bid) -
                 cr_bridge_high_card_points(dummys);
    guess.hcp.least = (int8_t)(points < STRONG ? points : STRONG);
    int length = FIT - count_of(in_suit(dummys, at->trumps));
    if (at->trumps != CR_NO_SUIT)
        guess.suits[at->trumps].least = (int8_t)(length < LONGEST_GUESS ? length : LONGEST_GUESS);
    return guess;
}

play_clues play_clues_about(const play_position *at, cr_seat seat)
{
    play_clues clues = {.at = at, .seat = seat, .shown = at->auction.shown[seat]};
    if (at->round->call_count == 0 && seat == at->round->contract.declarer)
        clues.shown = guess_declarers_hand(at);
    for (int i = 0; i < cr_bridge_tricks_started(at->round); i++) {
        cr_bridge_trick trick = cr_bridge_trick_at(at->round, i);
        int place = ((int)seat + CR_SEATS - (int)trick.leader) % CR_SEATS;
        if (place < trick.count) read_card(&clues, trick, place);
    }
    return clues;
}

static int distance(bid_range range, int value)
{
    return value < range.least ? range.least - value : value > range.most ? value - range.most : 0;
}

static int doubt_opening_lead(const play_position *at, cr_bridge_cards dealt)
{
    cr_bridge_card led = at->round->play[0];
    play_plan plan = play_plan_opening_lead(at, dealt, cr_bridge_suit(led));
    int best = plan.merit;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        if (suit == cr_bridge_suit(led) || !in_suit(dealt, suit)) continue;
        int merit = play_plan_opening_lead(at, dealt, suit).merit;
        if (merit > best) best = merit;
    }
    int doubt = (best - plan.merit + MERIT_PER_DOUBT - 1) / MERIT_PER_DOUBT;
    return (doubt < ODD_SUIT ? doubt : ODD_SUIT) + (plan.card == led ? 0 : ODD_CARD);
}

static int doubt_calls(const play_clues *clues, cr_bridge_cards dealt)
{
    int doubt = PER_POINT * distance(clues->shown.hcp, cr_bridge_high_card_points(dealt));
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        doubt += PER_LENGTH * distance(clues->shown.suits[suit], count_of(in_suit(dealt, suit)));
    const bid_hands *callers = &clues->at->auction.players[clues->seat].hands;
    return doubt || !bid_hands_include(callers, dealt) ? doubt + ODD_CALLS : 0;
}

int play_doubt(const play_clues *clues, cr_bridge_cards held)
{
    const play_position *at = clues->at;
    cr_bridge_cards dealt = held | at->played_by[clues->seat];
    int doubt = doubt_calls(clues, dealt);
    EACH_CARD(card, held)
    doubt += clues->doubts[card];
    return clues->seat == at->round->leaders[0] ? doubt + doubt_opening_lead(at, dealt) : doubt;
}
