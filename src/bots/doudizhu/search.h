/* The strong level: the best few moves are played out on deals that fit what has been seen. */
#ifndef CARDRULES_BOTS_DOUDIZHU_SEARCH_H
#define CARDRULES_BOTS_DOUDIZHU_SEARCH_H

#include "bots/doudizhu/judge.h"

/* Puts the first few of the choices in a better order, with a fixed amount of work. */
void ddz_search(ddz_mind *mind, const cr_doudizhu_view *view, const ddz_outlook *outlook,
                uint64_t seed, ddz_choices *choices);

#endif
