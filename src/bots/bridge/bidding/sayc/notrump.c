/* After a natural 1NT or 2NT, opened or overcalled: Stayman, transfers and interference. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_notrump[] = {
    {"... nt1 onesuiter",
     "X! | H4 S0-5 8+ F =stayman | Stayman, asking for a major\n"
     "X! | S4 H0-5 8+ F =stayman | Stayman, asking for a major\n"},

    {"... nt1 -/X/onesuiter",
     "2C! | S4 H4-5 8+ F =stayman          | Stayman, asking for a major\n"
     "2C! | H4 S5 8+ F =stayman            | Stayman, asking for a major\n"
     "3M  | M6+ 14+ good GF                | Slam try\n"
     "2D! | H5 S5 7-8 F =transfer          | Transfer to hearts\n"
     "2H! | S5+ S>=H F =transfer           | Transfer to spades\n"
     "2D! | H5+ F =transfer                | Transfer to hearts\n"
     "2C! | H4 8+ F =stayman               | Stayman, asking for a major\n"
     "2C! | S4 8+ F =stayman               | Stayman, asking for a major\n"
     "2C! | C0-1 majors3-4 D4-5 F =stayman | Stayman, asking for a major\n"
     "4C! | C6+ 15+ F =gerber              | Gerber, asking for aces\n"
     "4C! | D6+ 15+ F =gerber              | Gerber, asking for aces\n"
     "5NT | 20-21 bal F =grandtry          | Invites 7NT, and forces to 6NT\n"
     "4C! | 20+ F =gerber                  | Gerber, asking for aces\n"
     "6NT | 18+\n"
     "4NT | 16-17 =quantitative            | Invites 6NT\n"
     "3NT | 9+ pts10+                      | To play\n"
     "3m  | m6+ 5-8 pts8+ good             | Invites game\n"
     "2S! | C6+ 0-7 F =minors              | Asks for 3♣, to play in a long minor\n"
     "2S! | D6+ 0-7 F =minors              | Asks for 3♣, to play in a long minor\n"
     "2NT | 8-9 pts9+                      | Invites game\n"
     "-   |\n"},

    {"... nt1/nt2 - 4H/4S -, ... nt1 X XX -",
     "- |\n"},

    {"... nt1 - 3m -",
     "3NT | m2+ stopper:m fair:m | Accepts\n"
     "3NT | m3+ 16+              | Accepts\n"
     "-   |\n"},

    {"... nt1 * minors -/X",
     "3C! |  | As asked\n"},

    {"... nt1 * minors * 3C -/X",
     "3D | D6+ D>C =signoff | To play\n"
     "-  | C6+\n"},

    {"... signoff *",
     "- |\n"},

    {"... stayman -/X",
     "_H  | H4+\n"
     "_S  | S4+\n"
     "XX  | C5+ good:C | Good clubs\n"
     "_D! |            | No four-card major\n"},

    {"... stayman 2?/3?",
     "_M | M4+ level2\n"
     "X  | theirs4+ | Penalty\n"
     "-  |\n"},

    {"... nt1 * stayman * 2D -",
     "-   | 0-7\n"
     "3M  | M5 pts10+ GF     | Choice of games\n"
     "2M  | M5               | Invites game\n"
     "3m  | m5+ 13+ unbal GF | Slam try\n"
     "3NT | 9+ pts10+        | To play\n"
     "2NT |                  | Invites game\n"},

    {"... nt1 * stayman * 2M -",
     "-   | 0-7\n"
     "4M  | M4+ 10+          | To play\n"
     "4M  | M4+ support11+   | To play\n"
     "3M  | M4+              | Invites game\n"
     "3oM | oM5+ pts10+ GF   | Choice of games\n"
     "3m  | m5+ 13+ unbal GF | Slam try\n"
     "3NT | 9+ pts10+        | To play\n"
     "2NT |                  | Invites game\n"},

    {"... nt1 * stayman * 2H - 2NT -",
     "4S | S4+ 16+ | Accepts\n"
     "3S | S4+     | Declines\n"},

    {"... nt1 * stayman * 2H - 3NT -",
     "4S | S4+ | Prefers the major\n"},

    {"... nt1 * stayman * 2? - 3m -, ... nt1 * transfer * 2? - 3m -",
     "_M  | M3+ fit8 | Support\n"
     "4m  | m4+ 17+  | Support, with a maximum\n"
     "3NT |\n"},

    {"... nt1 * stayman * 2D - 2M -",
     "4M  | M3+ support17+ | Accepts\n"
     "-   | M3+\n"
     "3NT | 17+            | Accepts\n"
     "2NT |                | Declines\n"},

    /* Over a double, to complete a transfer promises three cards. */
    {"... nt1 * transfer:x X",
     "XX | x5+ good:x | A good suit here\n"},

    {"... nt1 * transfer:D X",
     "- | H2\n"},

    {"... nt1 * transfer:H X",
     "- | S2\n"},

    {"... nt1 * transfer:D -/X",
     "3H | H4+ 17+ =completed | Super-accept\n"
     "2H | =completed         | As asked\n"},

    {"... nt1 * transfer:H -/X",
     "3S | S4+ 17+ =completed | Super-accept\n"
     "2S | =completed         | As asked\n"},

    {"... nt1 * transfer 2x/3x",
     "_M | M3+ fit8 level2     | Support\n"
     "_M | M3+ fit8 16+ level3 | Support\n"
     "_M | M4+ fit9 level3     | Support\n"
     "X  | x4+ fair:x =penalty | Penalty\n"
     "-  |\n"},

    {"... nt1 * transfer:D X -/XX -",
     "2H | 0-7 =signoff | To play\n"},

    {"... nt1 * transfer:H X -/XX -",
     "2S | 0-7 =signoff | To play\n"},

    {"... nt1 * transfer * 2M -",
     "4M  | M6+ pts10+       | To play\n"
     "3M  | M6+ pts8+        | Invites game\n"
     "3H  | S5+ H5+ 9+ GF    | Choice of games\n"
     "2S  | H5 S5 7-8        | Invites game\n"
     "3m  | m5+ 8+ GF        | Second suit\n"
     "3m  | m4+ 10+ unbal GF | Second suit\n"
     "3NT | 10+              | Choice of games\n"
     "2NT | 8-9              | Invites game\n"
     "-   |\n"},

    {"... nt1 * transfer * 2M - 2NT -",
     "4M  | M3+ support17+ | Accepts\n"
     "3M  | M3+ =signoff   | Declines\n"
     "3NT | 16+ pts17+     | Accepts\n"
     "-   |\n"},

    {"... nt1 2x/3x",
     "4M  | M6+ pts11+                   | To play\n"
     "3y  | y5+ 9+ longest major GF      | Choice of games\n"
     "_x! | H4 10+ level3 GF =cuestayman | Stayman, asking for a major\n"
     "_x! | S4 10+ level3 GF =cuestayman | Stayman, asking for a major\n"
     "3NT | 10-15 stopper:x              | To play\n"
     "3m  | m6+ 9+ unbal new GF          | A long suit\n"
     "X   | x4+ 7+ =penalty              | Penalty\n"
     "3NT | 10-15                        | To play\n"
     "2y  | y5+ 4-8 longest =signoff     | To play\n"
     "2NT | 8-9 stopper:x                | Invites game\n"},

    {"... cuestayman -",
     "_M  | M4+\n"
     "3NT |  | No four-card major\n"},

    {"... nt2 -/X",
     "3C! | S4 H4-5 combined_nt24+ F =stayman | Stayman, asking for a major\n"
     "3C! | H4 S5 combined_nt24+ F =stayman   | Stayman, asking for a major\n"
     "3H! | S5+ S>=H F =transfer              | Transfer to spades\n"
     "3D! | H5+ F =transfer                   | Transfer to hearts\n"
     "3C! | H4 combined_nt24+ F =stayman      | Stayman, asking for a major\n"
     "3C! | S4 combined_nt24+ F =stayman      | Stayman, asking for a major\n"
     "5NT | combined_nt35+ bal F =grandtry    | Invites 7NT, and forces to 6NT\n"
     "4C! | combined_nt36+ F =gerber          | Gerber, asking for aces\n"
     "6NT | combined_nt33+\n"
     "4NT | combined_nt32+ =quantitative      | Invites 6NT\n"
     "3NT | combined_nt24+                    | To play\n"
     "-   |\n"},

    {"... nt2 * transfer:D -/X, ... nt3 * transfer:D -/X",
     "_H | =completed | As asked\n"},

    {"... nt2 * transfer:H -/X, ... nt3 * transfer:H -/X",
     "_S | =completed | As asked\n"},

    {"... nt2 * transfer * 3M -",
     "4M  | M6+ combined25+        | To play\n"
     "4H  | S5+ H5+ combined_nt23+ | Choice of games\n"
     "3NT | combined_nt24+         | Choice of games\n"
     "-   |\n"},

    {"... nt2 * stayman * 3D -",
     "3M  | M5+ GF | Choice of games\n"
     "3NT |        | To play\n"},

    {"... nt2 * stayman * 3M -",
     "4M  | M4+ | To play\n"
     "3NT |     | To play\n"},

    {"... nt2 * stayman * 3H - 3NT -",
     "4S | S4+ | Prefers the major\n"},

    {"... nt3 -",
     "4H! | S5+ S>=H F =transfer   | Transfer to spades\n"
     "4D! | H5+ F =transfer        | Transfer to hearts\n"
     "4C! | H4 3+ unbal F =stayman | Stayman, asking for a major\n"
     "4C! | S4 3+ unbal F =stayman | Stayman, asking for a major\n"},

    {"... nt3 - stayman * 4M -",
     "6M | M4+ combined33+ | Small slam\n"
     "-  | M4+\n"},

    {"... nt3 - stayman * 4? -",
     "6NT | combined_nt33+ | Small slam\n"
     "4NT |                | To play\n"},

    /* Gerber is also the jump to 4C over opener's rebid in notrump. */
    {"1? - 1? - 1NT/2NT -",
     "4C! | combined_nt33+ unbal F =gerber | Gerber, asking for aces\n"},

    {0},
};
/* clang-format on */
