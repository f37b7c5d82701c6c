/* Cards as people spell them. One reader serves all three games. */
#ifndef CARDRULES_RULES_CARD_H
#define CARDRULES_RULES_CARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

typedef enum { CR_BRIDGE, CR_BLACKJACK, CR_DOUDIZHU } cr_game;

/* In bridge's bidding order, so that a suit is also a strain. */
typedef enum { CR_CLUBS, CR_DIAMONDS, CR_HEARTS, CR_SPADES, CR_NO_SUIT } cr_suit;

/* Ranks 2 to 10 are their own numbers. Only Dou Dizhu goes above the ace. */
enum {
    CR_JACK = 11,
    CR_QUEEN,
    CR_KING,
    CR_ACE,
    CR_HIGH_TWO,
    CR_BLACK_JOKER,
    CR_RED_JOKER,
};

typedef struct {
    int rank;         /* in Dou Dizhu the two is always CR_HIGH_TWO */
    cr_suit suit;     /* CR_NO_SUIT where none was written */
    cr_text spelling; /* the bytes that it was read from */
} cr_card;

/* Tables, because shuffled cards defeat the branch predictor. Suits count down from CR_NO_SUIT. */
extern const uint8_t cr_ranks_by_letter[256], cr_suits_by_letter[256];

/* 2-9, T, J, Q, K or A in either case; 0 for any other character. */
static inline int cr_rank_from_letter(char letter)
{
    return cr_ranks_by_letter[(unsigned char)letter];
}

/* C, D, H or S in either case; CR_NO_SUIT for any other character. */
static inline cr_suit cr_suit_from_letter(char letter)
{
    return (cr_suit)(CR_NO_SUIT - cr_suits_by_letter[(unsigned char)letter]);
}

static inline int cr_game_rank(cr_game game, int rank)
{
    return game == CR_DOUDIZHU && rank == 2 ? CR_HIGH_TWO : rank;
}

/* The rank that a bare number stands for in this game, or 0. */
static inline int cr_rank_from_number(cr_game game, int number)
{
    int highest = game == CR_DOUDIZHU ? CR_RED_JOKER : 10;
    return game != CR_BRIDGE && number >= 2 && number <= highest ? cr_game_rank(game, number) : 0;
}

/* Reads text that is exactly one card, blanks and quotes aside. */
bool cr_card_parse(cr_game game, cr_text text, cr_card *card);

/* Reads a list of cards written as one string, a card at a time. It borrows the text. */
typedef struct {
    cr_game game;
    bool by_commas; /* items are separated by commas, else words by blanks */
    cr_text rest;   /* what follows the current item or word */
    cr_text word;   /* the current item or word: after a fault, the one to blame */
    cr_text run;    /* the unread part of the word, where it is a run of cards */
    int notation;   /* where the cards of this run have their suit */
} cr_card_list;

typedef enum { CR_LIST_CARD, CR_LIST_END, CR_LIST_FAULT } cr_list_step;

cr_card_list cr_card_list_open(cr_game game, cr_text text);
cr_list_step cr_card_list_next(cr_card_list *list, cr_card *card);

#endif
