/* The strong level: a Monte Carlo search, with rollouts of the best few moves on sampled deals. */
#ifndef CARDRULES_BOTS_DOUDIZHU_SEARCH_H
#define CARDRULES_BOTS_DOUDIZHU_SEARCH_H

#include "bots/doudizhu/evaluate.h"

/* Reorders the first few of the choices by their rollouts, within a fixed budget of work. */
void ddz_search(ddz_search_context *context, const cr_doudizhu_view *view,
                const ddz_observation *observation, uint64_t seed, ddz_choices *choices);

#endif
