/* The Dou Dizhu bot: one seat's view and a seed in, a move out. docs/doudizhu-bot.md has the
 * method. */
#ifndef CARDRULES_BOTS_DOUDIZHU_BOT_H
#define CARDRULES_BOTS_DOUDIZHU_BOT_H

#include "bots/doudizhu/judge.h"
#include "bots/level.h"

typedef struct {
    bot_level level;
    uint64_t seed;
    bool lists_all; /* other legal moves follow the candidates, as far as there is room */
} ddz_options;

/* Fills `choices`; the first is its move. The mind may be one that has served the same round's play
 * before. False without memory. */
bool ddz_bot_choose(ddz_mind *mind, const cr_doudizhu_view *view, ddz_options options,
                    ddz_choices *choices);

/* Whether that is sure to take well under a millisecond. */
bool ddz_bot_is_quick(const cr_doudizhu_view *view, ddz_options options);

/* A bid's points are in this many times the room's base. */
enum { DDZ_BID_POINTS = 3 };

#endif
