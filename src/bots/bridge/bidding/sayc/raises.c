/* After a raise below game: the game tries, and their answers. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_raises[] = {
    /* After a single raise, a new suit asks for help there. */
    {"1M - 2M -",
     "4M  | combined27+                  | To play\n"
     "2NT | 17-18 bal                    | Invites game\n"
     "_x  | M5+ x4+ combined25+ F =trial | Game try\n"
     "3M  | combined25+                  | Invites game\n"
     "-   |\n"},

    {"1x - 1M - 2M -",
     "3NT | M4 13-15 bal all_stopped x0-3 unbid3+ | Choice of games\n"
     "4M  | M4+ combined27+                       | To play\n"
     "2NT | M4 12 bal all_stopped                 | Invites game\n"
     "3M  | M4+ 11+ combined25+                   | Invites game\n"
     "3M  | M4+ combined26+                       | Invites game\n"
     "_y  | M4+ y3+ combined26+ F =trial          | Game try\n"
     "-   |\n"},

    /* Help is a high honour in the suit, or a shortage there with trumps to spare. */
    {"1M - 2M - trial:x -, 1? - 1M - 2M - trial:x -",
     "4M | M3+ combined26+        | Accepts\n"
     "4M | M3+ combined25+ fair:x | Accepts, with help\n"
     "4M | M4+ x0-1 combined25+   | Accepts, with help\n"
     "3M |                        | Declines\n"},

    {"1M - 2M - 2NT -",
     "3NT | M3 8+ bal unbid3+ | Accepts\n"
     "4M  | M3+ combined26+   | Accepts\n"
     "3M  |                   | Declines\n"},

    {"1? - 1M - 2M - 2NT -",
     "4M  | M4+ combined26+ | Accepts\n"
     "3M  | M4+             | Declines\n"
     "3NT | 14+             | Accepts, with three trumps\n"
     "-   |\n"},

    {"1? - 1M - 2M - 3NT -",
     "4M | M4+ | To play\n"
     "-  |\n"},

    {"1m - 2m -",
     "3NT | 19+ semibal      | To play\n"
     "2NT | 17-18 semibal    | Invites game\n"
     "2x  | x4+ 16+ F =trial | Game try\n"
     "-   | 0-15\n"},

    {"1m - 3m -",
     "3NT | 15+ semibal                      | To play\n"
     "3NT | 14 pts15+ semibal                | To play\n"
     "3x  | x3+ 14+ unbal stopper F =stopper | A stopper, for 3NT\n"
     "-   | 0-14\n"},

    {"1m - 3m - stopper -",
     "3NT | all_stopped   | To play\n"
     "3x  | x3+ stopper F | A stopper, for 3NT\n"
     "5m  | combined29+   | To play\n"
     "4m  |               | No stopper\n"},

    {"1m - 2m - trial -",
     "3NT | 9+ all_stopped | Accepts\n"
     "2NT | 7+ all_stopped | Stoppers in the other suits\n"
     "3m  |                | Declines\n"},

    {"1M - drury - 3M -",
     "4M |  | To play\n"},

    {0},
};
/* clang-format on */
