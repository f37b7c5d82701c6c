/* The optional conventions after one of a suit: reverse Drury, splinters, new minor forcing and the
 * fourth suit as a force to game. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_suit_conventions[] = {
    {"[reverse_drury] 1M -",
     "3M  | passed M5+ 8+ support10+          | Limit raise\n"
     "2C! | passed M3+ 8+ support10+ F =drury | Drury, a limit raise\n"},

    {"1M - drury -/X",
     "4M  | combined27+ 14+    | To play\n"
     "2H  | H4+ below:M 13+ F  | Second suit\n"
     "2D! | 13+ F =fullopening | A full opening\n"
     "2M  | =signoff           | A minimum, or a light opening\n"},

    {"1M - drury * fullopening/2H -/X",
     "4M | M3+ support12+ | To play\n"
     "3M | M3+ support11+ | Invites game\n"
     "2M |                | Minimum\n"},

    /* A splinter is one level higher than a forcing bid in the suit would be. */
    {"[splinters] 1M -",
     "4x! | M4+ x0-1 10-14 support13+ below:M GF =splinter | Splinter\n"
     "3S! | M4+ S0-1 10-14 support13+ above:M GF =splinter | Splinter\n"},

    {"[splinters] 1m -",
     "3M! | m5+ M0-1 oM0-3 12-16 GF =splinter | Splinter\n"},

    {"[splinters] 1x - 1M -",
     "4y! | M4+ y0-1 16+ support19+ below:M GF =splinter | Splinter\n"
     "3S! | M4+ S0-1 16+ support19+ above:M GF =splinter | Splinter\n"},

    /* Opener has two cheaper ways to show hearts, so this one needs no agreement. */
    {"[no splinters] 1m - 1S -",
     "4H! | S4+ H0 16+ GF =splinter | Splinter\n"},

    {"[no splinters] 1S - 2m -",
     "4H! | m4+ H0 15+ GF =splinter | Splinter\n"},

    /* In competition too, opener has a cheaper way to show hearts. */
    {"[splinters] 1m X/1D/1NT/2om 1S/2S -",
     "4H! | S4+ H0-1 16+ support19+ GF =splinter | Splinter\n"},

    {"[splinters] 1S - 2H -",
     "4m! | H4+ m0-1 14+ GF =splinter | Splinter\n"},

    {"[splinters] 1M - 2x - 2M -",
     "4y! | M3+ y0-1 12+ below:M GF =splinter | Splinter\n"},

    {"[splinters] 1x - 2m - 3m -, 1x - 1y - 2m - 3m -",
     "4M! | new m4+ M0-1 14+ GF =splinter | Splinter\n"},

    {"[splinters] 1? - jumpshift:x -",
     "4y! | new x4+ y0-1 14+ minor:x major GF =splinter | Splinter\n"},

    {"[splinters] strong - 2D - 2M -",
     "4y! | M4+ y0-1 4+ below:M GF =splinter | Splinter\n"},

    {"1m - splinter:M -",
     "3NT | 0-17 stopper:M fair:M | To play\n"
     "5m  | 0-14                  | To play\n"},

    {"[new_minor_forcing] 1m - 1M - 1NT -",
     "2om! | M5 oM0-4 11+ F =newminor | New minor forcing\n"},

    {"[new_minor_forcing] 1H - 1S - 1NT -",
     "2m! | S5 H0-2 m>=om 11+ F =newminor | New minor forcing\n"},

    {"[new_minor_forcing] 1m - 1M - 2NT -",
     "3om! | M5 oM0-3 6+ GF =newminor | New minor forcing\n"
     "3M   | M6+ 10+ GF               | Slam try\n"},

    {"1x - 1M - 1NT - newminor -/X",
     "3M  | M3+ 14+ GF | Support, with a maximum\n"
     "2M  | M3+        | Support, with a minimum\n"
     "2H  | H4+ new F  | Second suit\n"
     "3NT | 14+        | A maximum, with no support\n"
     "2x  | x5+        | A minimum, with no support\n"
     "2NT |            | A minimum, with no support\n"},

    {"1x - 1M - 2NT - newminor -/X",
     "3M  | M3+  | Support\n"
     "3oM | oM4+ | Second suit\n"
     "3NT |      | No support\n"},

    /* A hand with a fit in a major, or with stoppers and no five-card major, needs no asking. */
    {"[fourth_suit_game_force] 1x - 1y - 1z/2z -, 1x - overone:y - 2z -",
     "_w! | unpassed level2-3 y5+ major:y z0-3 x0-2 12+ pts13+ GF =fourth       | Fourth suit\n"
     "_w! | unpassed level2-3 y5+ major:y z0-3 minor:x 12+ pts13+ GF =fourth    | Fourth suit\n"
     "_w! | unpassed level2-3 y5+ major:y minor:z minor:x 12+ pts13+ GF =fourth | Fourth suit\n"
     "_w! | unpassed level2-3 w0-3 z0-3 x0-2 13+ unbal GF =fourth               | Fourth suit\n"
     "_w! | unpassed level2-3 w0-2 z0-3 x0-2 13+ GF =fourth                     | Fourth suit\n"
     "_w! | unpassed level2-3 w0-2 z0-3 minor:x 13+ GF =fourth                  | Fourth suit\n"
     "_w! | unpassed level2-3 w0-2 minor:z x0-2 13+ GF =fourth                  | Fourth suit\n"
     "_w! | unpassed level2-3 w0-2 minor:z minor:x 13+ GF =fourth               | Fourth suit\n"},

    {0},
};
/* clang-format on */
