/* The answers to calls that the bot never makes itself. judgement/fallback.c recognises them. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_off_the_card[] = {
    {"... rescue -",
     "_y | y5+ new | The longest unbid suit\n"
     "_y | y4+ new | The longest unbid suit\n"
     "_y | y3+ new | The longest unbid suit\n"},

    {"... pickaslam/accepts -/X",
     "6y  | y3+ fit8 | Chooses the slam\n"
     "6y  | y6+      | Chooses the slam\n"
     "6NT |          | Chooses the slam\n"},

    {0},
};
/* clang-format on */
