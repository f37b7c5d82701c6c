/* Responder's second call after a response at the one level, where it is more than judgement can
 * work out. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_responders_rebids[] = {
    {"1x - 1M - 1NT -",
     "4M  | M6+ pts14+                   | To play\n"
     "3y  | y4+ M5+ 12+ unbal below:M GF | Jump shift\n"
     "2S  | S4+ H>S 12+ new GF           | Reverse\n"
     "3M  | M6+ pts12+                   | Invites game\n"
     "3x  | x5+ 12+ unbal GF             | Support\n"
     "3NT | 12+ pts13+                   | To play\n"
     "2NT | 11-12 combined_nt25+         | Invites game\n"
     "2NT | 12                           | Invites game\n"
     "2M  | M6+ =signoff                 | To play\n"
     "2H  | H4+ S5+ new                  | Choice of majors\n"
     "2M  | M5 unbal =signoff            | To play\n"
     "2x  | x5+ =signoff                 | To play\n"
     "2y  | y5+ M5+ below:M              | Second suit\n"
     "2x  | x4 above:C oM0-2 =signoff    | To play\n"
     "-   | 0-11\n"},

    {"1C - 1D - 1NT -",
     "2M  | M4+ D5+ 12+ GF | Reverse\n"
     "3NT | 12+ pts13+     | To play\n"
     "3D  | D6+ 10-11      | Invites game\n"
     "2NT | 11-12          | Invites game\n"
     "2D  | D6+ =signoff   | To play\n"
     "2C  | C5+ =signoff   | To play\n"
     "-   |\n"},

    {"1x - 1M - 2NT -",
     "4M  | M6+ 5+            | To play\n"
     "3H  | H4+ S5+ 6+ new GF | Choice of games\n"
     "3M  | M5+ 6+ GF         | Choice of games\n"
     "3S  | S4 H4 6+ new GF   | Choice of games\n"
     "3H  | H4+ S4+ 6+ new GF | Choice of games\n"
     "3x  | x4+ 10+ unbal GF  | Support\n"
     "3NT | 6+                | To play\n"},

    {"1C - 1D - 2NT -",
     "3M  | M4+ 6+ GF        | Choice of games\n"
     "3C  | C5+ 12+ unbal GF | Support\n"
     "3D  | D6+ 11+ GF       | A long suit\n"
     "3NT | 6+               | To play\n"},

    {"1x - 1y - reverse:z -",
     "3z  | z4+ major 8+ GF  | Support\n"
     "3x  | x3+ major 8+ GF  | Support\n"
     "2y  | y5+ F\n"
     "3z  | z4+ 8+ GF        | Support\n"
     "3x  | x4+ 8+ GF        | Support\n"
     "3NT | 9-14 all_stopped | To play\n"
     "3x  | x3+ 8+ GF        | Support\n"
     "2NT | 0-8 F            | Minimum\n"},

    {"1x - 1? - jumpshift:z -",
     "4z  | z4+ major 0-9    | To play\n"
     "_z  | z4+ major level3 | Support\n"
     "4x  | x3+ major 0-7    | To play\n"
     "_x  | x3+ major level3 | Support\n"
     "3M  | M6+ longest\n"
     "3NT | 0-11 all_stopped | To play\n"
     "_z  | z4+              | Support\n"
     "_x  | x2+ level3       | Preference\n"},

    /* A fit in a major comes first, and then a game that needs no more looking for. */
    {"1x - 1y - 1z/2z -",
     "4z | z4+ major combined27+      | To play\n"
     "3z | z4+ major combined24+      | Invites game\n"
     "2z | z4+ major 7+               | Raise\n"
     "4x | x3+ major combined27+      | To play\n"
     "4y | y6+ major good combined28+ | To play\n"},

    {"[fourth_suit_game_force] 1C - 1D - 1H -",
     "1S! | 12+ pts13+ unpassed GF =fourth | Fourth suit\n"},

    /* Otherwise the fourth suit is natural at the one level. */
    {"1C - 1D - 1H -",
     "1S  | S4+ F\n"
     "3NT | 13-18 all_stopped good:S | To play\n"
     "2S! | 13+ GF =fourth           | Fourth suit, forcing\n"},

    {"1x - 1y - 1z/2z -",
     "_w! | y5+ major:y 12+ pts13+ level2-3 F =fourth | Fourth suit, forcing\n"
     "3NT | 13-18 all_stopped minor:x                 | To play\n"
     "3NT | 13-18 all_stopped x0-2                    | To play\n"
     "_w! | 13+ level2-3 F =fourth                    | Fourth suit, forcing\n"
     "3x  | x3+ major 10-12                           | Invites game\n"
     "3y  | y6+ 10-12                                 | Invites game\n"
     "3z  | z4+ 10-12                                 | Invites game\n"
     "2NT | 11-12 all_stopped                         | Invites game\n"
     "3x  | x4+ 10-12                                 | Invites game\n"
     "_w! | 11-12 level2 F =fourth                    | Fourth suit, forcing\n"
     "2NT | 11-12                                     | Invites game\n"
     "2x  | x3+ major                                 | Preference\n"
     "2y  | y6+                                       | To play\n"
     "2x  | x2+ x>=z above:z                          | Preference\n"
     "2x  | x2 z3 8+ above:z                          | Preference\n"},

    {"1x - 1y - 1z -",
     "2x  | x4+ 0-10 unbal | Preference\n"
     "1NT | 6-10 z0-3 all_stopped\n"
     "2x  | x4+ 0-10       | Preference\n"
     "1NT | 6-10 z0-3\n"},

    {"1x - 1y - 2x -",
     "4x  | x2+ major combined28+  | To play\n"
     "4y  | y6+ major good pts15+  | To play\n"
     "2z  | z4+ y>z 12+ above:y GF | Reverse\n"
     "2M  | M4+ y5+ 11+ below:y F  | Second suit\n"
     "2M  | M5+ y5+ 9+ below:y F   | Second suit\n"
     "_z  | z4+ y5+ 13+ F          | Second suit\n"
     "3x  | x3+ major 10-12        | Invites game\n"
     "3y  | y6+ 10-12              | Invites game\n"
     "2NT | 11-12 all_stopped      | Invites game\n"
     "3x  | x2+ 11-12              | Invites game\n"
     "3x  | x3+ 10                 | Invites game\n"
     "2y  | y6+ x0-1 0-9           | To play\n"
     "2y  | y6+ major 0-9 fair     | To play\n"
     "-   | 0-9\n"},

    /* Over the jump rebid, any bid below game accepts the invitation. */
    {"1x - 1y - 3x -",
     "4x | x2+ major 8+        | To play\n"
     "3M | M4+ y5+ 9+ new GF   | Choice of games\n"
     "3y | y5+ major 9+ GF     | Choice of games\n"
     "4x | x3+ major support7+ | To play\n"
     "-  | 0-7\n"
     "-  | 8 x0-2\n"},

    /* Having denied the strength for a new suit, responder may now bid one to play. */
    {"1x - 1NT - reverse:z -",
     "4z  | z4+ major 8+     | To play\n"
     "3z  | z4+              | Support\n"
     "4x  | x3+ major 8+     | To play\n"
     "3NT | 8+ all_stopped   | To play\n"
     "3x  | x3+              | Preference\n"
     "3y  | y6+ 0-7 =signoff | To play\n"
     "3NT | 9+               | To play\n"
     "2NT |                  | Minimum\n"},

    {"1x - 1NT - 2z -",
     "4z  | z5+ major support12+   | To play\n"
     "3z  | z4+ major support9+    | Invites game\n"
     "-   | z4+ major:z\n"
     "3z  | z5+ 8+                 | Invites game\n"
     "3z  | z4 9+ unbal            | Invites game\n"
     "2y  | y6+ x0-2 z0-3 =signoff | To play\n"
     "3y  | y6+ x0-1 z0-2 =signoff | To play\n"
     "2NT | 10 all_stopped x0-1    | Invites game\n"
     "2x  | x2+ x>=z               | Preference\n"
     "2x  | x2 z3 major            | Preference\n"
     "2y  | y5 x0-1 z0-2 =signoff  | To play\n"
     "-   |\n"},

    {"1M - 1NT - 2NT -",
     "3H  | H5+ 8+ new GF    | Choice of games\n"
     "3NT | 8+               | To play\n"
     "3m  | m6+ 0-7 =signoff | To play\n"},

    {0},
};
/* clang-format on */
