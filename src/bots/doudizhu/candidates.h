/* Candidates: the legal moves that are worth evaluating. */
#ifndef CARDRULES_BOTS_DOUDIZHU_CANDIDATES_H
#define CARDRULES_BOTS_DOUDIZHU_CANDIDATES_H

#include "bots/doudizhu/observation.h"
#include "bots/doudizhu/plan.h"

/* Fills an empty list with at least one legal move of the role on turn. Each body (a play without
 * its kickers) keeps only its best few sets of kickers, and obvious blunders are left out. Returns
 * how many moves it generated, as a measure of its work. */
int ddz_list_candidates(const ddz_observation *observation, ddz_plan_cache *plans,
                        cr_doudizhu_plays *moves);

#endif
