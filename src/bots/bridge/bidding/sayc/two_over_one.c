/* After a new suit at the two level. It has 10 points, and promises another bid. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_two_over_one[] = {
    /* A passed hand promises no second bid, and nor does one that has bid in competition. */
    {"... - - 1x * overone:y -/X, 1x X/?? overone:y -/X",
     "4y  | y4+ major support15+ level4 | Raise to game\n"
     "_y  | y4+ major level3            | Minimum raise\n"
     "_y  | y3 major 0-14 level3        | Minimum raise\n"
     "-   | 0-11 y3+ x0-5\n"
     "-   | 0-13 y2 minor:x bal\n"
     "-   | 0-13 y3 x0-5 bal\n"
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

    {"1x - overone:y -/X",
     "4y  | y4+ major support15+                | Raise to game\n"
     "3y  | y4+ major F                         | Minimum raise\n"
     "3y  | y3 major 0-14 F                     | Minimum raise\n"
     "3NT | 18-19 bal y0-3 minor:y\n"
     "3x  | x6+ 16+ good GF                     | A strong suit\n"
     "2z  | z4+ below:x F                       | Second suit\n"
     "2z  | z4+ minor:x unbal above:x F         | Second suit\n"
     "2z  | z4+ minor:x 14+ above:x F           | Second suit\n"
     "2z  | z4+ 15+ major:x above:x GF =reverse | Reverse\n"
     "3x  | x6+ 15+ pts17+ GF                   | A strong suit\n"
     "3z  | z4+ 15+ GF                          | Second suit, with extras\n"
     "4y  | y3+ major 15+                       | Raise to game\n"
     "3y  | y5+ F                               | Raise\n"
     "2x  | x6+ F                               | Minimum\n"
     "3y  | y4 13+ F                            | Raise\n"
     "2NT | 13-14 bal F                         | Minimum\n"
     "3NT | 15+ semibal\n"
     "2x  | x5+ F                               | Minimum\n"
     "2NT | 0-14 F                              | Minimum\n"
     "3NT |\n"},

    {"1x - overone:y - 2x -",
     "4x  | x3+ major support13-17       | To play\n"
     "3x  | x3+ major support0-12        | Invites game\n"
     "2z  | z4+ major 12+ GF             | Second suit\n"
     "4y  | y7+ major good pts15-19      | To play\n"
     "3y  | y6+ major 0-12               | Invites game\n"
     "3NT | 13-17 x0-2 all_stopped       | To play\n"
     "3NT | 13-17 minor:x all_stopped    | To play\n"
     "_z  | z4+ 13+ GF                   | Second suit\n"
     "_z  | z3 13-17 stopper level2-3 GF | A stopper, for 3NT\n"
     "3NT | 13-17 x0-2                   | To play\n"
     "3y  | y6+ x0-1 0-12                | Invites game\n"
     "3x  | x3+ minor 0-12               | Invites game\n"
     "2NT | 0-12 all_stopped             | Invites game\n"
     "2NT | 0-12                         | Invites game\n"},

    {"1x - overone:y - 2NT -",
     "4x  | x3+ major 0-15       | To play\n"
     "3x  | x3+ major GF         | Support, with slam in mind\n"
     "4y  | y6+ major pts14+     | To play\n"
     "3z  | z4+ y5+ 12+ unbal GF | Second suit\n"
     "3y  | y6+ 0-11             | To play\n"
     "3x  | x4+ 12+ unbal GF     | Support\n"
     "3NT | 0-17                 | To play\n"},

    {"1x - overone:y - 3y -",
     "4y  | major              | To play\n"
     "4x  | x3+ major          | To play\n"
     "3NT | all_stopped        | To play\n"
     "3z  | z3+ 12+ stopper GF | A stopper, for 3NT\n"
     "3x  | x2 major GF        | Two-card support\n"
     "5y  | y5+ combined29+    | To play\n"
     "3NT | semibal            | To play\n"
     "4y  |                    | Invites game\n"},

    {"1x - overone:y - reverse:z -",
     "_z  | z4+ major        | Support\n"
     "_x  | x3+ major        | Support\n"
     "3y  | y6+ good\n"
     "3NT | 0-14 all_stopped | To play\n"
     "_x  | x3+              | Support\n"
     "3y  | y6+\n"
     "2NT |\n"},

    {"1x - overone:y - 2z -",
     "4z  | z4+ major combined27-32                   | To play\n"
     "3z  | z4+ major combined0-26                    | Invites game\n"
     "3x  | x3+ major support13+ GF                   | Support\n"
     "2x  | x3+ major 0-12                            | Preference\n"
     "_w! | y5+ major:y 12+ pts13+ level2-3 F =fourth | Fourth suit, forcing\n"
     "3NT | 13-18 all_stopped                         | To play\n"
     "_w! | 13+ level2-3 F =fourth                    | Fourth suit, forcing\n"
     "3z  | z4+ 0-12                                  | Invites game\n"
     "2NT | 11-12 all_stopped                         | Invites game\n"
     "3y  | y6+ 0-12                                  | Invites game\n"
     "3x  | x3+ minor 0-12                            | Preference\n"
     "2x  | x2 0-10 unbid0-2                          | Preference\n"
     "2NT | 0-12                                      | Invites game\n"
     "3NT | 13-18                                     | To play\n"},

    {"1M - overone - 2M - 3M -",
     "4M | M6+            | Accepts\n"
     "4M | M5 combined26+ | Accepts\n"
     "4M | M5 unbal       | Accepts\n"
     "-  |\n"},

    {"1M - overone - 2M - 2NT -",
     "4M  | M6+ pts14+   | Accepts\n"
     "3NT | 14+          | Accepts\n"
     "3M  | M6+ =signoff | Declines\n"
     "-   |\n"},

    {"1M - overone - 2M - 3NT -",
     "4M | M6+ | To play\n"},

    {"1M - overone - 2x - 2M -",
     "4M | M5+ pts16+ | To play\n"
     "3M | M5+ pts14+ | Invites game\n"
     "-  |\n"},

    {0},
};
/* clang-format on */
