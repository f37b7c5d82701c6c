/* The ways of playing that the strong level expects of the other seats. */
#ifndef CARDRULES_BOTS_DOUDIZHU_STYLE_H
#define CARDRULES_BOTS_DOUDIZHU_STYLE_H

#include "bots/doudizhu/judge.h"

typedef enum {
    DDZ_LIKE_NORMAL,
    DDZ_LIKE_EASY,
    DDZ_LIKE_EAGER, /* as `easy`, but it beats an enemy whenever it can */
    DDZ_STYLES,
} ddz_style;

/* Fills `choices` with the moves of a player of this style, best first and with no values. */
void ddz_style_choices(ddz_mind *mind, ddz_style style, const ddz_outlook *outlook,
                       ddz_choices *choices);

/* How unlikely it is that such a player makes this move: minus the logarithm of the chance, in
 * units of DDZ_HALVING. */
int ddz_style_surprise(ddz_mind *mind, ddz_style style, const ddz_outlook *outlook,
                       cr_doudizhu_play move);

enum { DDZ_HALVING = 8 };

/* The surprise at a chance of `part` in `whole`, which are both positive. */
int ddz_surprise_at(int part, int whole);

#endif
