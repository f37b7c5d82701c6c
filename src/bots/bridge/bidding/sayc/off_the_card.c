/* The answers to calls that the bot never makes itself. judgement/fallback.c recognises them. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_off_the_card[] = {
    /* A redouble repeats the request. */
    {"... transfer:D X - - XX -",
     "_H | =completed | As asked\n"},

    {"... transfer:H X - - XX -",
     "_S | =completed | As asked\n"},

    {"... stayman X - - XX -",
     "_M  | M4+\n"
     "_D! |  | No four-card major\n"},

    /* Players differ on this redouble, so only a weak hand runs. */
    {"... nt1 X - - XX -",
     "2y | y5+ 0-5 longest =signoff | To play\n"
     "2y | y4+ 0-4 longest =signoff | To play\n"
     "-  |\n"},

    {"... rescue -",
     "_y | y5+ new | The longest unbid suit\n"
     "_y | y4+ new | The longest unbid suit\n"
     "_y | y3+ new | The longest unbid suit\n"},

    {"... pickaslam/accepts -/X",
     "6y  | y3+ fit8 | Chooses the slam\n"
     "6y  | y6+      | Chooses the slam\n"
     "6NT |          | Chooses the slam\n"},

    {"... askstopper -/X",
     "3NT | stopper | A stopper\n"
     "4C! | reply   | No stopper\n"},

    {0},
};
/* clang-format on */
