/* The chance of winning that the bot reports. */
#ifndef CARDRULES_BOTS_DOUDIZHU_WIN_CHANCE_H
#define CARDRULES_BOTS_DOUDIZHU_WIN_CHANCE_H

#include "bots/doudizhu/evaluate.h"
#include "bots/level.h"

/* Calibrated for a table where everybody plays at this level. DDZ_ONE is a sure win. */
int ddz_win_chance(const ddz_choice *choice, cr_doudizhu_phase phase, bot_level level);

#endif
