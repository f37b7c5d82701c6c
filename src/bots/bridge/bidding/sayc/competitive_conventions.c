/* Support and responsive doubles, where they are played, and the redouble that asks for rescue. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_competitive_conventions[] = {
    /* While two of responder's major can still be bid. A raise then promises four cards. */
    {"[support_doubles] 1x * 1M 1S/2C/2D/2H",
     "X! | M3 =threecards | Support double\n"},

    {"[support_doubles] 1x * 1M X",
     "XX! | M3 =threecards | Support redouble\n"},

    {"[support_doubles] 1x * 1M ?y threecards -",
     "_y! | M4 13+ y0-2 GF | Cue bid\n"},

    {"[support_doubles] 1x * 1M * threecards -",
     "4M  | M5+ combined27+ | To play\n"
     "3M  | M5+ combined25+ | Invites game\n"
     "2M  | M5+             | To play\n"
     "3NT | 13+ stopper     | To play\n"
     "4M  | 13+             | To play\n"
     "2NT | 11-12 stopper   | Invites game\n"
     "3x  | x4+ 10-12       | Invites game\n"
     "1NT | stopper x0-4\n"
     "2x  | x4+             | Preference\n"
     "2M  |                 | To play\n"},

    {"[responsive_doubles] 1m takeout 2m/3m, weak:m takeout 3m",
     "X! | majors4 6+ level2 =responsive | Responsive double\n"
     "X! | majors4 8+ =responsive        | Responsive double\n"
     "X! | majors0-3 10+ =responsive     | Responsive double\n"},

    {"[responsive_doubles] 1M takeout 2M/3M, weak:M takeout 3M",
     "X! | oM0-3 minors4+ 7+ level2 =responsive | Responsive double\n"
     "X! | oM0-3 minors3+ 9+ =responsive        | Responsive double\n"},

    {"[responsive_doubles] 1x overcall:y 2x/3x",
     "X! | unbid4+ y0-2 8+ level2 =responsive | Responsive double\n"
     "X! | unbid4+ y0-2 10+ =responsive       | Responsive double\n"},

    {"?x takeout ?x responsive -",
     "4M  | M4+ M>=oM support18+ minor:x | To play\n"
     "_M  | M4+ minor:x\n"
     "3NT | 16+ stopper                  | To play\n"
     "_m  | m4+ m>=om 0-17\n"},

    /* Nobody redoubles to play a low contract that the opponents have chosen to defend. */
    {"1m X - -, 1m - - X - -",
     "XX! | m0-3 0-14 F =rescue | Asks for rescue\n"},

    {0},
};
/* clang-format on */
