/* Opener's second call after one of a suit. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_openers_rebids[] = {
    /* The pass is open only to the partner of a passed hand. */
    {"1x * 1y -/X",
     "4y  | y4+ major 16+ support19+                     | Raise to game\n"
     "3y  | y4+ major 14+ support16+                     | Invites game\n"
     "2y  | y4+ major                                    | Minimum raise\n"
     "-   | 0-12 y3+ major:y\n"
     "2NT | 18-19 bal stopper\n"
     "^z  | z4+ 19+ below:x GF =jumpshift                | Jump shift\n"
     "^z  | z5+ 17+ pts20+ below:x GF =jumpshift         | Jump shift\n"
     "^z  | z4+ 19+ level2 GF =jumpshift                 | Jump shift\n"
     "^z  | z4+ x>z 20+ GF =jumpshift                    | Jump shift\n"
     "1z  | z4+\n"
     "1NT | 11-14 bal stopper\n"
     "3y  | y4+ 15+ support17+                           | Invites game\n"
     "2y  | y4+                                          | Minimum raise\n"
     "_z  | z4+ x>z 16+ pts17+ level2 above:x F =reverse | Reverse\n"
     "2z  | z5+ below:x                                  | Second suit\n"
     "4x  | x7+ major pts20+                             | To play\n"
     "4x  | x6+ major 19+                                | To play\n"
     "3NT | x6+ 19+ stopper                              | A long suit\n"
     "3x  | x6+ 15+ pts18+                               | Invites game\n"
     "2z  | z4 x4-5 below:x                              | Second suit\n"
     "2z  | z4 14+ below:x                               | Second suit\n"
     "2x  | x6+                                          | Minimum\n"
     "2y  | y3 0-15 unbal                                | Minimum raise\n"
     "2NT | 18-19\n"
     "1NT | 11-14 x0-4\n"
     "2x  | x5+                                          | Minimum\n"
     "1NT | 11-16\n"},

    /* Once the next hand has bid, opener may pass with nothing to say. */
    {"1x * 1y 1z/2z/3z/1NT",
     "4y  | y4+ major 16+ support19+  | Raise to game\n"
     "^y  | y4+ 14+ support16+ level3 | Invites game\n"
     "2y  | y4+                       | Minimum raise\n"
     "3y  | y4+ major support15+      | Competing\n"
     "1w  | w4+\n"
     "2NT | 18-19 semibal stopper\n"
     "^x  | x6+ 15+ pts18+ level3     | Invites game\n"
     "2w  | w4+ x5+ below:x 13+       | Second suit\n"
     "2w  | w4+ x>w 17+ F =reverse    | Reverse\n"
     "2x  | x6+\n"
     "3x  | x6+ 14+ good\n"
     "1NT | 13-14 bal stopper\n"
     "-   | 0-14\n"},

    {"1x * 1NT -",
     "3z  | z4+ 19+ below:x GF =jumpshift  | Jump shift\n"
     "4x  | x6+ major pts20+               | To play\n"
     "3NT | 19+                            | To play\n"
     "2z  | z4+ x>z 17+ above:x F =reverse | Reverse\n"
     "2z  | z5+ below:x                    | Second suit\n"
     "3x  | x6+ 15+ pts18+                 | Invites game\n"
     "2NT | 16-18 pts17+ semibal           | Invites game\n"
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
     "4M  | combined27+                  | To play\n"
     "2NT | 17-18 bal                    | Invites game\n"
     "_x  | M5+ x4+ combined25+ F =trial | Game try\n"
     "3M  | combined25+                  | Invites game\n"
     "-   |\n"},

    {"1M - 2M - trial -",
     "4M | combined27+ | Accepts\n"
     "3M |             | Declines\n"},

    {"1m - 2m -",
     "3NT | 19+ semibal   | To play\n"
     "2NT | 17-18 semibal | Invites game\n"
     "2x  | x4+ 16+ F     | Game try\n"
     "-   | 0-15\n"},

    {"1m - 3m -",
     "3NT | 14+ semibal       | To play\n"
     "3x  | x3+ 14+ stopper F | A stopper, for 3NT\n"
     "-   | 0-13\n"},

    {"1m - 2NT -",
     "3x  | x4+ 13+ unbal | Second suit\n"
     "3m  | m6+ unbal\n"
     "3NT |               | To play\n"},

    /* Two over one promises 10 points, and another bid. */
    {"1x * overone:y -/X",
     "4y  | y4+ major support15+ level4 | Raise to game\n"
     "_y  | y4+ major level3            | Minimum raise\n"
     "_y  | y3 major 0-14 level3        | Minimum raise\n"
     "-   | 0-11 y2+ x0-5\n"
     "3NT | 18-19 bal stopper\n"
     "^x  | x6+ 16+ good level3 GF      | A strong suit\n"
     "2z  | z4+ below:x F               | Second suit\n"
     "2z  | z4+ 15+ above:x GF =reverse | Reverse\n"
     "^x  | x6+ 15+ pts17+ level3 GF    | A strong suit\n"
     "3z  | z4+ 15+ GF                  | Second suit, with extras\n"
     "4y  | y3+ major 15+               | Raise to game\n"
     "_x  | x6+ level2-3                | Minimum\n"
     "_y  | y4+ 0-15 level3             | Minimum raise\n"
     "2NT | 11-14 bal stopper           | Minimum\n"
     "3NT | 15+ stopper\n"
     "2x  | x5+ 0-15                    | Minimum\n"},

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
     "3NT |           | To play\n"},

    {"1x - 1M - ?z - 3M -, 1x - 1M - 1NT/2x - 3M -",
     "4M  | M2+ 14+         | Accepts\n"
     "4M  | M3+ support15+  | Accepts\n"
     "3NT | 15+ all_stopped | To play\n"
     "-   | 0-14\n"},

    {"1x - 1M - 1NT/2x - 2NT -, 1x - 1M - ?z - 2NT -",
     "3M | M3 14+ GF | Accepts, with delayed support\n"},

    {0},
};
/* clang-format on */
