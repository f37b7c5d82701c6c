/* Opener's second call, after a response at the one level or a jump. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_openers_rebids[] = {
    /* The pass is open only to the partner of a passed hand. */
    {"1x * 1y -/X",
     "4y  | y4+ major 16+ support19+                     | Raise to game\n"
     "3y  | y4+ major 14+ support16+                     | Invites game\n"
     "3y  | y4+ major 12+ support18+                     | Invites game\n"
     "2y  | y4+ major                                    | Minimum raise\n"
     "-   | 0-13 y3+ major:y\n"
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
     "4x  | x7+ major pts19+                             | To play\n"
     "4x  | x8+ major 11+                                | To play\n"
     "4x  | x6+ major 19+                                | To play\n"
     "3NT | x6+ 19+ stopper                              | A long suit\n"
     "3NT | x6+ minor:x 18 good:x all_stopped            | A long suit\n"
     "3x  | x6+ 15+ pts18+                               | Invites game\n"
     "3x  | x7+ 13+ good                                 | Invites game\n"
     "2z  | z4 x4-5 below:x                              | Second suit\n"
     "2z  | z4 14+ below:x                               | Second suit\n"
     "2z  | z4 12+ minor:x below:x good                  | Second suit\n"
     "2x  | x6+                                          | Minimum\n"
     "2y  | y3 0-15 unbal                                | Minimum raise\n"
     "2NT | 18-19\n"
     "1NT | 11-14 x0-4\n"
     "2x  | x5+ good                                     | Minimum\n"
     "1NT | 11-15 stopper\n"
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
     "3z  | z4+ 19+ below:x GF =jumpshift        | Jump shift\n"
     "3z  | z5+ 17+ pts20+ below:x GF =jumpshift | Jump shift\n"
     "4x  | x6+ major pts19+                     | To play\n"
     "4x  | x7 major 15+ good                    | To play\n"
     "2z  | z4+ x>z 17+ above:x F =reverse       | Reverse\n"
     "2z  | z5+ x>z 14+ above:x F =reverse       | Reverse\n"
     "3NT | 19+                                  | To play\n"
     "2z  | z5+ below:x                          | Second suit\n"
     "2H  | H4 below:x                           | Second suit\n"
     "3x  | x6+ 15+ pts18+                       | Invites game\n"
     "3x  | x7+ 14+ good                         | Invites game\n"
     "2NT | 16-18 pts17+ semibal                 | Invites game\n"
     "2x  | x6+                                  | Minimum\n"
     "2z  | z4+ unbal below:x                    | Second suit\n"
     "2x  | x5 minor unbal                       | Minimum\n"
     "-   |\n"},

    {"1x * jumpshift:y -",
     "_y  | y3+          | Support\n"
     "_z  | z4+ level2-3 | Second suit\n"
     "_x  | x6+\n"
     "_NT |\n"},

    {"1m - 2NT -",
     "-   | 0-13 semibal\n"
     "3x  | x4+ 12+ unbal | Second suit\n"
     "3m  | m6+ unbal\n"
     "3NT |               | To play\n"},

    {0},
};
/* clang-format on */
