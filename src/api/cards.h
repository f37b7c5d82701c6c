/* Lists of cards in a request, for every game: an array, a string, or a line of a text body. */
#ifndef CARDRULES_API_CARDS_H
#define CARDRULES_API_CARDS_H

#include "api/read.h"
#include "rules/card.h"

typedef struct {
    int rank;
    cr_suit suit;
    cr_text spelling;  /* empty where it was a JSON number */
    const cJSON *item; /* NULL where the list is a string */
} api_card;

/* Where to point at one card of a list: its item, or else the whole string. */
static inline api_value api_card_place(api_value list, const api_card *card)
{
    return card->item ? api_child(list, card->item) : list;
}

typedef struct {
    api_value list;
    cr_game game;
    int count;         /* cards read */
    const cJSON *next; /* of an array */
    cr_card_list text; /* of a string */
} api_card_reader;

api_card_reader api_cards_open(api_value list, cr_game game);

/* False at the end, and once the call has failed. */
bool api_cards_next(api_card_reader *reader, api_card *card);

/* Reads `fewest` to `most` cards and returns their number: 0 if the list is absent or at fault. */
int api_cards(api_value list, cr_game game, int fewest, int most, api_card *cards);

/* The cards of a player, who is `{"cards":[…]}` or a bare list. */
api_value api_player_cards(api_value player);

/* Reads a present value if it is one card, and reports nothing. */
bool api_is_card(api_value value, cr_game game, api_card *card);

/* Reads a value that must be one card. */
bool api_one_card(api_value value, cr_game game, api_card *card);

/* Takes a text body apart into its lines that are not blank. */
typedef struct {
    api_call *call;
    cr_text rest;
    cr_text line; /* trimmed */
    int number;   /* from 1 */
} api_lines;

bool api_lines_next(api_lines *lines);

/* The current line as a string value called `name`, so that the field readers can read it. */
api_value api_line_value(const api_lines *lines, const char *name);

#endif
