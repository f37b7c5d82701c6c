/* The easy level: a beginner's heuristics. It plays what leaves its hand easiest to get rid of,
 * and counts no cards. */
#ifndef CARDRULES_BOTS_DOUDIZHU_EASY_H
#define CARDRULES_BOTS_DOUDIZHU_EASY_H

#include "bots/doudizhu/evaluate.h"

int ddz_easy_score(ddz_plan_cache *plans, const ddz_observation *observation,
                   cr_doudizhu_play move);

/* Adds the context's `moves` to `choices`, with that score and no network values. `eagerness` is
 * a bonus for beating an opponent's play: some beginners will do that at any cost. */
void ddz_easy_rank_candidates(ddz_search_context *context, const ddz_observation *observation,
                              int eagerness, ddz_choices *choices);

#endif
