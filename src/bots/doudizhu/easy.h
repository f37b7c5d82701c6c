/* The easy level: a beginner's rules of thumb. It tidies its own hand, and counts no cards. */
#ifndef CARDRULES_BOTS_DOUDIZHU_EASY_H
#define CARDRULES_BOTS_DOUDIZHU_EASY_H

#include "bots/doudizhu/judge.h"

int ddz_easy_merit(ddz_plans *plans, const ddz_outlook *outlook, cr_doudizhu_play move);

/* Adds the listed moves to `choices`, by that merit and with no values. `eagerness` is added to the
 * merit of beating an enemy: some beginners will do that at any cost. */
void ddz_easy_rank_listed(ddz_mind *mind, const ddz_outlook *outlook, int eagerness,
                          ddz_choices *choices);

#endif
