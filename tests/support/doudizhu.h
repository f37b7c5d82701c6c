/* Hands and plays for the tests of the Dou Dizhu rules. */
#ifndef CARDRULES_TESTS_DOUDIZHU_H
#define CARDRULES_TESTS_DOUDIZHU_H

#include "rules/doudizhu/doudizhu.h"
#include "support/test.h"

static const cr_doudizhu_rules standard = {0};
static const cr_doudizhu_play lead = {0};

cr_doudizhu_cards cards_of(const char *text);

/* As the standard game reads it. */
cr_doudizhu_play play_of(const char *text);

/* Drawn from a window of ranks, since a narrow one is rich in planes and bombs. */
cr_doudizhu_cards random_hand(int size, int highest, cr_doudizhu_cards dealt);

/* Counts through every subset of a hand, and comes back to the empty one. */
cr_doudizhu_cards next_subset(cr_doudizhu_cards hand, cr_doudizhu_cards subset);

/* For a static list, which needs no freeing. */
cr_doudizhu_plays *emptied(cr_doudizhu_plays *plays);

int times_listed(const cr_doudizhu_plays *plays, cr_doudizhu_play play);

/* Fills a list with the legal moves in order, the pass among them. */
void list_moves(cr_doudizhu_rules rules, cr_doudizhu_cards hand, cr_doudizhu_play last,
                cr_doudizhu_plays *moves);

#endif
