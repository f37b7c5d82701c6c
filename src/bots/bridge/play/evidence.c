#include "bots/bridge/play/evidence.h"

#include "bots/bridge/play/opening_lead.h"

/* The penalty for a hand that would have called otherwise, and for each point or card outside the
 * ranges that it showed. */
enum { UNEXPECTED_CALLS = 5, PER_POINT = 2, PER_LENGTH = 3 };

/* For a card that it would have played. */
enum { SLIGHT = 1, MODERATE = 3, SEVERE = 4 };

/* For an opening lead: the other card of the suit, and the most for the wrong suit. */
enum { UNEXPECTED_CARD = 5, UNEXPECTED_SUIT = 5, SCORE_PER_PENALTY = 2 };

/* For a signal: a high card from a hand that would have played its lowest, and any other card than
 * the expected one. A person may not signal, so neither is much. */
enum { FALSE_SIGNAL = 3, MISSED_SIGNAL = 2 };

static void penalize_cards(play_evidence *evidence, cr_bridge_cards cards, int penalty)
{
    cards &= evidence->at->unseen;
    EACH_CARD(card, cards)
    if (penalty > evidence->penalties[card]) evidence->penalties[card] = (uint8_t)penalty;
}

static bool is_signal(const play_evidence *evidence, cr_bridge_card card)
{
    const play_signal *signal = &evidence->signals[cr_bridge_suit(card)];
    return signal->kind != PLAY_NO_SIGNAL && signal->card == card;
}

/* Players lead the top of a sequence, follow with the bottom, waste no high card but to signal, and
 * take a trick when they can. */
static void infer_from_card(play_evidence *evidence, cr_bridge_trick trick, int place)
{
    const cr_bridge_cards all = CR_BRIDGE_ALL_CARDS;
    cr_suit trumps = evidence->at->trumps;
    cr_bridge_card card = trick.cards[place];
    if (place == 0) {
        if (is_honour(card)) penalize_cards(evidence, cr_bridge_only(card) << 1, MODERATE);
        return;
    }
    int best = cr_bridge_winning_place(trick.cards, place, trumps);
    cr_bridge_card winning = trick.cards[best];
    if (cr_bridge_winning_place(trick.cards, place + 1, trumps) == place) {
        if (is_honour(card)) penalize_cards(evidence, cr_bridge_only(card) >> 1, MODERATE);
        if (place == 3) penalize_cards(evidence, above(below(all, card), winning), SEVERE);
        return;
    }
    if (!is_signal(evidence, card))
        penalize_cards(evidence, below(all, card), is_honour(card) ? SEVERE : MODERATE);
    if (best == place - 2 || place == 1) return;
    if (cr_bridge_suit(card) != cr_bridge_suit(trick.cards[0]))
        penalize_cards(evidence, in_suit(all, trumps),
                       cr_bridge_suit(winning) == trumps ? 0 : SLIGHT);
    else if (cr_bridge_suit(card) == cr_bridge_suit(winning))
        penalize_cards(evidence, above(all, winning), MODERATE);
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

play_evidence play_evidence_about(const play_position *at, cr_seat seat)
{
    play_evidence evidence = {.at = at, .seat = seat, .shown = at->auction.shown[seat]};
    if (at->round->call_count == 0 && seat == at->round->contract.declarer)
        evidence.shown = guess_declarers_hand(at);
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        evidence.signals[suit] = play_signal_given(at, seat, suit);
    for (int i = 0; i < cr_bridge_tricks_started(at->round); i++) {
        cr_bridge_trick trick = cr_bridge_trick_at(at->round, i);
        int place = ((int)seat + CR_SEATS - (int)trick.leader) % CR_SEATS;
        if (place < trick.count) infer_from_card(&evidence, trick, place);
    }
    return evidence;
}

static int distance(bid_range range, int value)
{
    return value < range.least ? range.least - value : value > range.most ? value - range.most : 0;
}

static int penalty_for_opening_lead(const play_position *at, cr_bridge_cards dealt)
{
    cr_bridge_card led = at->round->play[0];
    play_plan plan = play_plan_opening_lead(at, dealt, cr_bridge_suit(led));
    int best = plan.score;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        if (suit == cr_bridge_suit(led) || !in_suit(dealt, suit)) continue;
        int score = play_plan_opening_lead(at, dealt, suit).score;
        if (score > best) best = score;
    }
    int penalty = (best - plan.score + SCORE_PER_PENALTY - 1) / SCORE_PER_PENALTY;
    return (penalty < UNEXPECTED_SUIT ? penalty : UNEXPECTED_SUIT) +
           (plan.card == led ? 0 : UNEXPECTED_CARD);
}

static int penalty_for_calls(const play_evidence *evidence, cr_bridge_cards dealt)
{
    int penalty = PER_POINT * distance(evidence->shown.hcp, cr_bridge_high_card_points(dealt));
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        penalty +=
            PER_LENGTH * distance(evidence->shown.suits[suit], count_of(in_suit(dealt, suit)));
    const bid_hands *callers = &evidence->at->auction.players[evidence->seat].hands;
    return penalty || !bid_hands_include(callers, dealt) ? penalty + UNEXPECTED_CALLS : 0;
}

static int penalty_for_signal(const play_signal *signal, cr_bridge_cards dealt)
{
    if (signal->kind == PLAY_NO_SIGNAL) return 0;
    cr_bridge_card expected = play_signal_card(signal, dealt);
    if (expected == signal->card) return 0;
    if (!below(dealt, expected)) return FALSE_SIGNAL;
    return below(dealt, signal->card) ? SLIGHT : MISSED_SIGNAL;
}

int play_hand_penalty(const play_evidence *evidence, cr_bridge_cards held)
{
    const play_position *at = evidence->at;
    cr_bridge_cards dealt = held | at->played_by[evidence->seat];
    int penalty = penalty_for_calls(evidence, dealt);
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        penalty += penalty_for_signal(&evidence->signals[suit], dealt);
    EACH_CARD(card, held)
    penalty += evidence->penalties[card];
    return evidence->seat == at->round->leaders[0] ? penalty + penalty_for_opening_lead(at, dealt)
                                                   : penalty;
}
