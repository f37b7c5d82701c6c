/* The chance of winning that the bot reports. */
#ifndef CARDRULES_BOTS_DOUDIZHU_CHANCE_H
#define CARDRULES_BOTS_DOUDIZHU_CHANCE_H

#include "bots/doudizhu/judge.h"
#include "bots/level.h"

/* In units of DDZ_ONE, at a table where everybody plays at this level. */
int ddz_win_chance(const ddz_choice *choice, cr_doudizhu_phase phase, bot_level level);

#endif
