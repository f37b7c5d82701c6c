/* Opener's second call after one of a suit. */
#include "bots/bridge/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_openers_rebids[] = {
    /* The pass is open only to the partner of a passed hand. */
    {"1x * 1y -/X",
     "4y  | y4+ major sup20+                             | Raise to game\n"
     "3y  | y4+ major sup17+                             | Invites game\n"
     "2y  | y4+ major                                    | Minimum raise\n"
     "-   | 0-11 y3+\n"
     "2NT | 18-19 bal stop\n"
     "^z  | z4+ 19+ below:x GF =jumpshift                | Jump shift\n"
     "^z  | z4+ 19+ level2 GF =jumpshift                 | Jump shift\n"
     "1z  | z4+\n"
     "1NT | 11-14 bal stop\n"
     "3y  | y4+ sup17+                                   | Invites game\n"
     "2y  | y4+                                          | Minimum raise\n"
     "_z  | z4+ x>z 16+ pts17+ level2 above:x F =reverse | Reverse\n"
     "2z  | z5+ below:x                                  | Second suit\n"
     "4x  | x7+ major pts20+                             | To play\n"
     "3NT | x6+ 18+ stop                                 | A long suit\n"
     "3x  | x6+ 15+ pts17+                               | Invites game\n"
     "2z  | z4 x4-5 below:x                              | Second suit\n"
     "2x  | x6+                                          | Minimum\n"
     "2y  | y3 0-15 unbal                                | Minimum raise\n"
     "2NT | 18-19\n"
     "1NT | 11-14 x0-4\n"
     "2x  | x5+                                          | Minimum\n"
     "1NT | 11-16\n"},

    {"1x * 1NT -",
     "3z  | z4+ 19+ below:x GF =jumpshift  | Jump shift\n"
     "4x  | x6+ major pts20+               | To play\n"
     "3NT | 19+                            | To play\n"
     "2z  | z4+ x>z 17+ above:x F =reverse | Reverse\n"
     "2z  | z5+ below:x                    | Second suit\n"
     "3x  | x6+ 15+ pts17+                 | Invites game\n"
     "2NT | 17-18 semi                     | Invites game\n"
     "2x  | x6+                            | Minimum\n"
     "2z  | z4+ unbal below:x              | Second suit\n"
     "-   |\n"},

    {"1x * jumpshift:y -",
     "_y  | y3+          | Support\n"
     "_z  | z4+ level2-3 | Second suit\n"
     "_x  | x6+\n"
     "_NT |\n"},

    /* After a single raise, a new suit asks for help there. */
    {"1M - 2M -",
     "4M  | play27+                  | To play\n"
     "2NT | 17-18 bal                | Invites game\n"
     "_x  | M5+ x4+ play25+ F =trial | Game try\n"
     "3M  | play25+                  | Invites game\n"
     "-   |\n"},

    {"1M - 2M - trial -",
     "4M | play27+ | Accepts\n"
     "3M |         | Declines\n"},

    {"1m - 2m -",
     "3NT | 18+ semi   | To play\n"
     "2NT | 16-17 semi | Invites game\n"},

    /* Two over one promises 10 points, and another bid. */
    {"1x * overone:y -/X",
     "4y  | y4+ major sup15+ level4     | Raise to game\n"
     "_y  | y4+ major level3            | Minimum raise\n"
     "_y  | y3 major 0-14 level3        | Minimum raise\n"
     "-   | 0-11 y2+ x0-5\n"
     "3NT | 18-19 bal stop\n"
     "2z  | z4+ below:x F               | Second suit\n"
     "2z  | z4+ 15+ above:x GF =reverse | Reverse\n"
     "^x  | x6+ 15+ pts17+ level3 GF    | A strong suit\n"
     "3z  | z4+ 15+ GF                  | Second suit, with extras\n"
     "4y  | y3+ major 15+               | Raise to game\n"
     "_x  | x6+ level2-3                | Minimum\n"
     "_y  | y4+ 0-15 level3             | Minimum raise\n"
     "2NT | 11-14 bal stop              | Minimum\n"
     "3NT | 15+ stop\n"
     "2x  | x5+ 0-15                    | Minimum\n"},

    {0},
};
/* clang-format on */
