/* Opener's third call after one of a suit, and responder's answer to it. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_later_rebids[] = {
    {"1x - 1y - reverse:z - 2y -",
     "4y  | y3+ major 18+   | To play\n"
     "3y  | y3+             | Support\n"
     "3z  | z5+ GF          | Six-five\n"
     "3NT | 19+ all_stopped | To play\n"
     "3x  | x6+\n"
     "2NT | all_stopped\n"
     "3x  |\n"},

    {"1x - 1y - reverse:z - 2NT -",
     "3NT | 19+       | To play\n"
     "3y  | y3+ major | Support\n"
     "3x  |\n"},

    {"1x - 1M - 2NT - 3y -, 1x - 1M - 2NT - 3x -, 1x - 1M - 1NT - 3y -",
     "4oM | oM4+ fit8 | To play\n"
     "_M  | M3+       | Delayed support\n"
     "4M  | M2 fit8   | To play\n"
     "3NT |           | To play\n"},

    {"1x - 1M - 1NT - 3M -",
     "4M | M3+    | Accepts\n"
     "4M | M2 13+ | Accepts\n"
     "-  |\n"},

    {"1x - 1M - ?z - 3M -, 1x - 1M - 2x - 3M -",
     "4M  | M2+ 13+         | Accepts\n"
     "4M  | M3+ support14+  | Accepts\n"
     "3NT | 15+ all_stopped | To play\n"
     "-   | 0-12\n"},

    {"1x - 1M - 1NT/2x - 2NT -, 1x - 1M - ?z - 2NT -",
     "3M | M3 14+ GF | Accepts, with delayed support\n"},

    /* A limited opener respects a sign-off. */
    {"1? - 1?/overone - 1NT/2NT - signoff -, 1? - 1NT - 2? - signoff -, "
     "1M - 1NT - 2NT - signoff -",
     "- | 0-17\n"},

    {"1m - 1S - 1NT - 2H -",
     "2S | S3+ | Preference\n"
     "-  |\n"},

    {"1x - ?y - ?z - fourth:w -",
     "^y  | y3+ major 15+ level3 GF | Delayed support, with extras\n"
     "_y  | y3+ major               | Delayed support\n"
     "3w  | w4+                     | Four cards in the fourth suit\n"
     "2NT | stopper:w 0-14          | A stopper in the fourth suit\n"
     "3NT | stopper:w               | A stopper in the fourth suit\n"
     "_z  | z5+\n"
     "_x  | x6+\n"
     "_y  | y3+                     | Delayed support\n"
     "_x  |                         | Nothing to add\n"},

    {"1x - ?y - ?z - fourth - ?? -",
     "4y | y5+ fit8 major combined27+ | To play\n"
     "3y | y6+ 13+ GF                 | A long suit\n"},

    /* Responder has 6-10 points, and seldom more than a doubleton in opener's first suit. */
    {"1x - 1y - 1z - 1NT -",
     "3NT | 19+            | To play\n"
     "3x  | x6+ 16+        | Invites game\n"
     "2NT | 17+            | Invites game\n"
     "2NT | 16 all_stopped | Invites game\n"
     "2x  | x6+ =signoff   | To play\n"
     "2z  | z5+ =signoff   | To play\n"
     "-   |\n"},

    {"1C - 1D - 1H - 1S -",
     "4S  | S4 support19+ | Raise to game\n"
     "3S  | S4 support16+ | Invites game\n"
     "2S  | S4            | Minimum raise\n"
     "2NT | 17+           | Invites game\n"
     "1NT | bal\n"
     "2C  | C5+\n"
     "1NT |\n"},

    /* Responder's rebid of a long suit is weak, and a misfit is no reason to bid on. */
    {"1x - 1y - 1z/2z - 2y -",
     "4y | y2+ major combined27+ | To play\n"
     "3y | y2+ major combined25+ | Invites game\n"
     "-  | 0-16\n"},

    /* A preference may be a doubleton and 6 points, so opener needs extras to go on. */
    {"1x - 1y - 2z - 2x -, 1x - 1NT - 2z - 2x -",
     "4x  | x6+ major 17+ | To play\n"
     "3x  | x6+ 15+       | Invites game\n"
     "3z  | z5+ 17+       | Invites game\n"
     "3z  | z5+ 16 aces2+ | Invites game\n"
     "2NT | 17+           | Invites game\n"
     "-   |\n"},

    /* Responder has 11-12 points. A return to one of opener's suits declines. */
    {"1x - 1y - 2z - 2NT -",
     "4x  | x6+ major 14+ | To play\n"
     "3NT | 14+           | Accepts\n"
     "3z  | z5+ =signoff  | Declines\n"
     "3x  | x6+ =signoff  | Declines\n"
     "-   | 0-13\n"},

    {"1? - 1? - 2? - 2NT - signoff -",
     "- | 0-12\n"},

    {0},
};
/* clang-format on */
