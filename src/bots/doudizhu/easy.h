/* The easy level: a beginner's rules of thumb. It tidies its own hand, and counts no cards. */
#ifndef CARDRULES_BOTS_DOUDIZHU_EASY_H
#define CARDRULES_BOTS_DOUDIZHU_EASY_H

#include "bots/doudizhu/judge.h"

int ddz_easy_merit(ddz_plans *plans, const ddz_outlook *outlook, cr_doudizhu_play move);

/* The network expects better play, so among beginners its chances are too sure. */
int ddz_easy_chance(int win);

#endif
