/* The moves that are worth judging. */
#ifndef CARDRULES_BOTS_DOUDIZHU_CANDIDATES_H
#define CARDRULES_BOTS_DOUDIZHU_CANDIDATES_H

#include "bots/doudizhu/plan.h"
#include "bots/doudizhu/table.h"

/* Fills an empty list with at least one legal move of the place on turn. Each body keeps only its
 * best few sets of kickers, and moves that any player would call a blunder are left out. Returns
 * how many moves it looked at. */
int ddz_list_candidates(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_plays *moves);

#endif
