/* Responder's second call, where it is more than judgement can work out. */
#include "bots/bridge/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_responders_rebids[] = {
    {"1x - 1M - 1NT -",
     "4M  | M6+ pts14+                   | To play\n"
     "3y  | y4+ M5+ 12+ unbal below:M GF | Jump shift\n"
     "2S  | S4+ H>S 12+ new GF           | Reverse\n"
     "3M  | M6+ pts12+                   | Invites game\n"
     "3NT | 12+ pts13+                   | To play\n"
     "2NT | 11-12                        | Invites game\n"
     "2M  | M6+ =signoff                 | To play\n"
     "2H  | H4+ S5+ new                  | Choice of majors\n"
     "2M  | M5 unbal =signoff            | To play\n"},

    {"1x - 1M - 2NT -",
     "4M  | M6+ 6+            | To play\n"
     "3M  | M5+ 6+ GF         | Choice of games\n"
     "3H  | H4+ S4+ 6+ new GF | Choice of games\n"
     "3NT | 6+                | To play\n"},

    /* A fit in a major comes first, and then a game that needs no more looking for. */
    {"1x - 1y - 1z/2z -",
     "4z | z4+ major play27+      | To play\n"
     "3z | z4+ major play24+      | Invites game\n"
     "2z | z4+ major 8+           | Raise\n"
     "4x | x3+ major play27+      | To play\n"
     "4y | y6+ major good play28+ | To play\n"},

    {"1x - 1y - reverse:z -",
     "3z  | z4+ 8+ GF | Support\n"
     "2y  | y5+ F\n"
     "3NT | 9-14      | To play\n"
     "3x  | x3+ 8+ GF | Support\n"
     "3x  | x3+ 0-7   | Preference\n"
     "2NT | 0-8       | Minimum\n"},

    {"1x - overone:y - 2z -",
     "4z | z4+ major play27+ | To play\n"
     "3z | z4+ major         | Invites game\n"
     "3x | x3+ major 13+ GF  | Support\n"},

    {"1x - 1y - 1z/2z -, 1x - overone:y - 2z -",
     "_w! | y5+ major:y 12+ pts13+ level2-3 GF =fourth | Fourth suit, forcing to game\n"
     "3NT | 13-18 guarded minor:x                      | To play\n"
     "3NT | 13-18 guarded x0-2                         | To play\n"
     "_w! | 13+ level2-3 GF =fourth                    | Fourth suit, forcing to game\n"},

    {"1x - 1y - 1z -",
     "1NT | 6-10 y0-5 z0-3 x0-4\n"},

    {"1x - ?y - ?z - fourth:w -",
     "_y  | y3+ major   | Delayed support\n"
     "_NT | stop:w 0-14 | A stopper in the fourth suit\n"
     "3NT | stop:w      | A stopper in the fourth suit\n"
     "_z  | z5+\n"
     "_x  | x6+\n"
     "_y  | y3+         | Delayed support\n"
     "_x  |             | Nothing to add\n"},

    {"1x - overone:y - 2x -",
     "3x  | x3+ major play0-26 | Invites game\n"
     "2NT | 10-12 y0-5         | Invites game\n"},

    {0},
};
/* clang-format on */
