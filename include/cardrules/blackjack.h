/* Blackjack: hand values, a refereed round, and exact advice.
 * A card is its value: 1 for an ace, 10 for a ten or a picture. */
#ifndef CARDRULES_BLACKJACK_H
#define CARDRULES_BLACKJACK_H

#include "cardrules/card.h"

enum {
    CR_BLACKJACK_PLAYERS = 7,
    CR_BLACKJACK_HANDS = 4,       /* of one player, by splitting */
    CR_BLACKJACK_HAND_CARDS = 22, /* 21 aces, and the card that busts them */
    CR_BLACKJACK_DECK = 520,
};

static inline uint8_t cr_blackjack_value_of_rank(int rank)
{
    if (rank == CR_ACE) return 1;
    return (uint8_t)(rank < 10 ? rank : 10);
}

/* ---- Table rules ---- */

typedef enum { CR_PAYS_3_TO_2, CR_PAYS_6_TO_5, CR_PAYS_1_TO_1 } cr_blackjack_payout;
typedef enum { CR_DOUBLE_ANY, CR_DOUBLE_9_TO_11, CR_DOUBLE_10_TO_11, CR_DOUBLE_NONE } cr_double_on;

typedef struct {
    bool hit_soft_17;
    cr_blackjack_payout blackjack_pays;
    cr_double_on double_on;
    bool double_after_split;
    int max_hands;
    bool resplit_aces;
    bool late_surrender;
    bool insurance;
    bool hole_card; /* false: the croupier's second card comes after the players' turns */
    int decks;
} cr_blackjack_rules;

cr_blackjack_rules cr_blackjack_default_rules(void);

/* What a blackjack wins on this bet, rounded down. */
int64_t cr_blackjack_winnings(const cr_blackjack_rules *rules, int64_t bet);

/* ---- Hands ---- */

typedef struct {
    uint8_t cards[CR_BLACKJACK_HAND_CARDS];
    int count;
    bool from_split; /* then the first card is the one that was split */
} cr_blackjack_hand;

typedef struct {
    int total;
    bool soft; /* an ace counts 11 */
    bool blackjack;
    bool bust;
} cr_hand_value;

typedef enum { CR_WIN, CR_LOSE, CR_PUSH, CR_SURRENDERED } cr_outcome;

typedef enum {
    CR_INSURE,
    CR_DECLINE,
    CR_HIT,
    CR_STAND,
    CR_DOUBLE,
    CR_SPLIT,
    CR_SURRENDER,
    CR_ACTIONS
} cr_action;

/* A set with one bit for each cr_action. */
typedef unsigned cr_actions;

static inline cr_actions cr_only_action(cr_action action)
{
    return 1U << action;
}

/* The value of cards that add up to `hard_total` with every ace as 1. Never a blackjack. */
cr_hand_value cr_blackjack_total(int hard_total, bool has_ace);

cr_hand_value cr_blackjack_value(const cr_blackjack_hand *hand);
bool cr_blackjack_croupier_draws(const cr_blackjack_rules *rules, cr_hand_value croupier);
cr_outcome cr_blackjack_outcome(cr_hand_value player, cr_hand_value croupier);

/* Draws for the croupier from the front of the deck. Returns how many cards that took, or -1
 * where the deck ran out. */
int cr_blackjack_play_croupier(const cr_blackjack_rules *rules, cr_blackjack_hand *croupier,
                               const uint8_t *deck, int deck_size);

/* What a player with `hand_count` hands may do with this one; nothing if it ends by itself. */
cr_actions cr_blackjack_hand_actions(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                                     int hand_count);

/* ---- A round ---- */

typedef enum { CR_BLACKJACK_INSURANCE, CR_BLACKJACK_PLAY, CR_BLACKJACK_DONE } cr_blackjack_phase;

typedef struct {
    cr_blackjack_hand hand;
    uint16_t places[CR_BLACKJACK_HAND_CARDS]; /* where in the deck each card lay */
    int64_t bet;                              /* its double included */
    bool surrendered;
    cr_outcome outcome; /* once the round is done */
    int64_t net;        /* once the round is done */
} cr_table_hand;

typedef struct {
    cr_table_hand hands[CR_BLACKJACK_HANDS];
    int hand_count;
    int64_t insurance; /* the stake */
    int64_t net;       /* once the round is done; insurance included */
} cr_blackjack_player;

typedef struct {
    cr_blackjack_rules rules;
    const uint8_t *deck; /* borrowed */
    int deck_size;
    int cards_used;
    bool exhausted; /* a card was needed and none was left: the rest means nothing */
    cr_blackjack_player players[CR_BLACKJACK_PLAYERS];
    int player_count;
    cr_table_hand croupier; /* the hole card included */
    cr_blackjack_phase phase;
    int player, hand; /* on turn */
} cr_blackjack_round;

/* Deals, and plays on to the first decision or to the end. */
void cr_blackjack_start(cr_blackjack_round *round, const cr_blackjack_rules *rules,
                        const int64_t *bets, int player_count, const uint8_t *deck, int deck_size);

cr_actions cr_blackjack_legal_actions(const cr_blackjack_round *round);

/* Returns false, and changes nothing, where the action is not legal. */
bool cr_blackjack_act(cr_blackjack_round *round, cr_action action);

/* The croupier's hand as the players see it. */
cr_table_hand cr_blackjack_face_up(const cr_blackjack_round *round);

/* ---- Advice ---- */

/* How many cards of each value, 1 to 10, nobody has seen. The hole card is among them. */
typedef struct {
    int count[11];
} cr_shoe;

cr_shoe cr_shoe_full(int decks);
int cr_shoe_size(const cr_shoe *shoe);

/* Returns false where no card of this value is left. */
bool cr_shoe_remove(cr_shoe *shoe, int value);

/* Removes the cards that the players of a round have seen. Returns -1, or else the place in the
 * deck of the first that the shoe does not hold. */
int cr_shoe_remove_seen(cr_shoe *shoe, const cr_blackjack_round *round);

typedef enum { CR_SHOE_ENOUGH, CR_SHOE_TOO_SMALL, CR_SHOE_ALL_BLACKJACK } cr_shoe_state;

/* Advice needs CR_SHOE_ENOUGH: then no line of play can run out of cards. */
cr_shoe_state cr_shoe_check(const cr_shoe *shoe, int upcard);

typedef struct {
    cr_actions actions;
    double value[CR_ACTIONS]; /* of each of `actions`: expected net winnings per unit of bet */
    cr_action best;
} cr_advice;

/* The hand has two cards or more and is not bust. Allocates about 200 KB, and frees them; false
 * without memory. */
bool cr_blackjack_advise(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                         int hand_count, int upcard, const cr_shoe *shoe, cr_advice *advice);

/* Expected net winnings per unit of insurance. */
double cr_blackjack_insurance_value(const cr_shoe *shoe);

#endif
