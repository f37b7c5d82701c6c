/* What the Dou Dizhu routes read and write alike. */
#ifndef CARDRULES_API_DOUDIZHU_FIELDS_H
#define CARDRULES_API_DOUDIZHU_FIELDS_H

#include "api/cards.h"
#include "api/write.h"
#include "cardrules/doudizhu.h"

/* Cards as a set, and in the request's order. */
typedef struct {
    cr_doudizhu_cards cards;
    int ranks[CR_DOUDIZHU_HAND];
    int count;
} doudizhu_list;

const char *doudizhu_variant_name(cr_doudizhu_variant variant);
cr_doudizhu_variant doudizhu_read_variant(api_value body, cr_doudizhu_variant absent);

/* For the routes that know only the standard game. */
void doudizhu_require_standard(api_value body);

/* Reads `fewest` to `most` cards that come from one deck together with `dealt`. */
doudizhu_list doudizhu_read_cards(api_value list, cr_doudizhu_variant variant, int fewest, int most,
                                  cr_doudizhu_cards dealt);

/* A list of cards, or a play from a reply. */
cr_doudizhu_cards doudizhu_read_selection(api_value value, cr_doudizhu_variant variant);

/* The pass where it is absent or empty. */
cr_doudizhu_play doudizhu_read_last_play(api_value value, cr_doudizhu_variant variant);

/* Cards for a `detail` or the text form, as in "[7, 8, 9]". */
typedef struct {
    char string[128];
} doudizhu_words;

doudizhu_words doudizhu_in_words(cr_doudizhu_cards cards);

/* Frees a list, and fails the call if it was incomplete. */
void doudizhu_close_plays(api_call *call, cr_doudizhu_plays *plays);

void doudizhu_put_cards(api_node parent, const char *key, cr_doudizhu_cards cards);
api_node doudizhu_put_play(api_node parent, const char *key, cr_doudizhu_play play);
void doudizhu_put_plays(api_node parent, const char *key, const cr_doudizhu_play *plays, int count);

#endif
