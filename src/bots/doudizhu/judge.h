/* Judging the moves of one position, with no look ahead. */
#ifndef CARDRULES_BOTS_DOUDIZHU_JUDGE_H
#define CARDRULES_BOTS_DOUDIZHU_JUDGE_H

#include "bots/doudizhu/network.h"

enum { DDZ_MOST_CHOICES = 20 };

typedef struct {
    int number;            /* the bid, or the double */
    cr_doudizhu_play play; /* in the play */
    ddz_values values;     /* after the move */
    int merit;             /* higher is better; a sure win with no more doubling is DDZ_ONE */
} ddz_choice;

/* The best moves so far, best first. It starts with `count` 0. */
typedef struct {
    int count;
    ddz_choice all[DDZ_MOST_CHOICES];
} ddz_choices;

/* Puts a choice in its place among those from `first` on, if there is room for it. */
void ddz_choices_add(ddz_choices *choices, int first, ddz_choice choice);

/* A bot's working memory for one round. It starts with only `network` set. */
typedef struct {
    const ddz_network *network;
    ddz_plans plans;
    cr_doudizhu_plays moves; /* for the owner to free; once incomplete, the results mean nothing */
    int64_t work;            /* so far, in moves judged */
} ddz_mind;

/* A position, and the part of the network's work that its moves share. */
typedef struct {
    ddz_outlook outlook;
    ddz_sums sums;
} ddz_position;

void ddz_position_open(ddz_position *position, ddz_mind *mind, ddz_outlook outlook);

/* What a move multiplies the score by. */
static inline int ddz_doubling_of(cr_doudizhu_play move)
{
    return cr_doudizhu_power(move.pattern) ? 2 : 1;
}

/* `doubling` is what the multiplier grows by before the value's points are counted. */
int ddz_merit(ddz_value value, int doubling);

/* For no move, NULL, the choice is the value of the position before the first play. */
ddz_choice ddz_judge(ddz_mind *mind, const ddz_position *position, const cr_doudizhu_play *move);

/* Puts the candidates in the mind's `moves`, and empties `choices` for them. */
void ddz_mind_list(ddz_mind *mind, const ddz_outlook *outlook, ddz_choices *choices);

/* Adds the listed moves to `choices`, by the network's merit. */
void ddz_judge_listed(ddz_mind *mind, const ddz_position *position, ddz_choices *choices);

#endif
