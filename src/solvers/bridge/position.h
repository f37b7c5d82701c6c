/* A position as the search sees it.
 *
 * Only the order of the cards still in play matters, not their faces. So a set of cards is a word
 * with a 16-bit lane for each suit, in which bit 0 is the highest card still in play, and the gaps
 * are closed after each trick. Seats are counted from the leader. Many lines of play then meet in
 * the same position, and a position is a small value that never needs undoing. */
#ifndef CARDRULES_SOLVERS_BRIDGE_POSITION_H
#define CARDRULES_SOLVERS_BRIDGE_POSITION_H

#include "rules/bridge/bridge.h"

typedef uint64_t dd_cards;

/* 16 × suit + the number of higher cards in play, which we call its rank. */
typedef unsigned dd_card;

enum { DD_SUITS = 4, DD_NO_CARD = 64 };
enum { DD_LEADER, DD_SECOND, DD_THIRD, DD_FOURTH };

#define DD_TOP_CARDS UINT64_C(0x0001000100010001)

/* The start of a trick. */
typedef struct {
    dd_cards hands[CR_SEATS];
    uint64_t shape; /* each suit's lane holds its four lengths, in four bits a seat */
    int tricks;     /* left to play */
    cr_seat leader; /* who that is at the real table */
} dd_position;

/* A trick in progress, with the question that the search is asking. */
typedef struct {
    const dd_position *position;
    dd_cards trumps;  /* their whole lane, or 0 */
    int needed;       /* by the leader's side, this trick included */
    int turn;         /* so also the number of cards played */
    int winner;       /* so far */
    dd_cards winning; /* the cards that would beat the winner's */
    dd_card cards[CR_SEATS];
} dd_trick;

/* The answer to "can this side take that many tricks?", with the ranks that the proof relied on:
 * the top few cards of each suit. The answer holds for every position of the same shape in which
 * those cards have the same owners, however the lower ones lie. */
typedef struct {
    bool succeeds;
    dd_cards ranks;
} dd_result;

static inline int dd_suit(dd_card card)
{
    return (int)(card / 16);
}

static inline int dd_rank(dd_card card)
{
    return (int)(card % 16);
}

static inline dd_cards dd_only(dd_card card)
{
    return UINT64_C(1) << card;
}

static inline dd_cards dd_whole_suit(int suit)
{
    return UINT64_C(0xFFFF) << (16 * suit);
}

/* One suit of a set, with its highest card at bit 0. */
static inline unsigned dd_holding(dd_cards cards, int suit)
{
    return (uint16_t)(cards >> (16 * suit));
}

static inline dd_cards dd_top_of_suit(int suit, int count)
{
    return ((UINT64_C(1) << count) - 1) << (16 * suit);
}

/* The cards of its suit that beat a card. */
static inline dd_cards dd_above(dd_card card)
{
    return dd_only(card) - dd_only(card & ~15U);
}

/* The highest and the lowest of some cards of one suit. */
static inline dd_card dd_highest(dd_cards cards)
{
    return (dd_card)__builtin_ctzll(cards);
}

static inline dd_card dd_lowest(dd_cards cards)
{
    return (dd_card)(63 - __builtin_clzll(cards));
}

static inline int dd_length(uint64_t shape, int seat, int suit)
{
    return (int)(shape >> (16 * suit + 4 * seat)) & 15;
}

/* The same shape with the seats counted from `seat`. */
static inline uint64_t dd_shape_from(uint64_t shape, int seat)
{
    uint64_t stays_in_lane = DD_TOP_CARDS * (0xFFFFU >> (4 * seat));
    return (shape >> (4 * seat) & stays_in_lane) | (shape << (16 - 4 * seat) & ~stays_in_lane);
}

/* Who holds each card, as the two bits of that seat's number. */
typedef struct {
    dd_cards low_bit, high_bit;
} dd_owners;

/* With the seats counted from `seat`. */
static inline dd_owners dd_owners_from(const dd_position *position, int seat)
{
    const dd_cards *hands = position->hands;
    return (dd_owners){hands[(seat + 1) & 3] | hands[(seat + 3) & 3],
                       hands[(seat + 2) & 3] | hands[(seat + 3) & 3]};
}

static inline dd_cards dd_legal_cards(const dd_trick *trick)
{
    dd_cards hand = trick->position->hands[trick->turn];
    dd_cards following = trick->turn ? hand & dd_whole_suit(dd_suit(trick->cards[0])) : 0;
    return following ? following : hand;
}

static inline dd_cards dd_cards_beating(dd_card card, dd_cards trumps)
{
    return dd_above(card) | (dd_only(card) & trumps ? 0 : trumps);
}

static inline void dd_play(dd_trick *trick, dd_card card)
{
    bool wins = trick->winning & dd_only(card);
    trick->winner = wins ? trick->turn : trick->winner;
    trick->winning = wins ? dd_cards_beating(card, trick->trumps) : trick->winning;
    trick->cards[trick->turn++] = card;
}

/* The cards of a hand that touch `card` from below, and `card` itself. */
static inline dd_cards dd_sequence_from(dd_cards hand, dd_cards card)
{
    return hand & ~(hand + card);
}

/* `hands` are by real seat, and have equally many cards. */
dd_position dd_position_of(const cr_bridge_cards hands[CR_SEATS], cr_seat leader);

/* A real card's place among those that are in play. */
dd_card dd_card_of(cr_bridge_card card, cr_bridge_cards in_play);

/* The position after a finished trick. */
void dd_next_position(const dd_trick *trick, dd_position *next);

/* Carries the ranks that mattered after a finished trick back to its start. */
dd_cards dd_ranks_before(const dd_trick *trick, dd_cards ranks_after);

#endif
