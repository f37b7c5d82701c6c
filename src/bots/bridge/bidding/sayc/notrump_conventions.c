/* The optional conventions after a natural 1NT or 2NT: Texas transfers and Lebensohl. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_notrump_conventions[] = {
    /* For a hand that wants to play in game, or to ask for aces next. One in between bids lower. */
    {"[texas] ... nt1 -/X/2C",
     "4H! | S6+ H0-3 5-13 pts10+ F =texas | Texas transfer to spades\n"
     "4D! | H6+ S0-3 5-13 pts10+ F =texas | Texas transfer to hearts\n"
     "4H! | S6+ H0-3 16+ F =texas         | Texas transfer to spades\n"
     "4D! | H6+ S0-3 16+ F =texas         | Texas transfer to hearts\n"},

    {"[texas] ... nt2 -/X",
     "4H! | S6+ H0-3 combined25+ F =texas | Texas transfer to spades\n"
     "4D! | H6+ S0-3 combined25+ F =texas | Texas transfer to hearts\n"},

    {"... texas:D -/X",
     "4H | =completed | As asked\n"},

    {"... texas:H -/X",
     "4S | =completed | As asked\n"},

    /* A direct bid at the three level forces. The way through 2NT is weak, or shows a stopper. */
    {"[lebensohl] ... nt1 2M",
     "4oM  | oM6+ 5-15 pts11+               | To play\n"
     "3oM  | oM5+ 9+ longest GF             | Choice of games\n"
     "3m   | m6+ 10+ unbal GF               | A long suit\n"
     "2S   | S5+ 4-8 longest =signoff       | To play\n"
     "2NT! | 10-15 stopper:M F =lebensohl   | Lebensohl, asking for 3♣\n"
     "2NT! | C6+ 3-9 F =lebensohl           | Lebensohl, asking for 3♣\n"
     "2NT! | D6+ 3-9 F =lebensohl           | Lebensohl, asking for 3♣\n"
     "2NT! | oM6+ 3-8 F =lebensohl          | Lebensohl, asking for 3♣\n"
     "3M!  | oM4 10+ GF =cuestayman         | Stayman, with no stopper\n"
     "X!   | M0-2 oM3-4 7+ =lebensohldouble | Takeout\n"
     "3NT  | 10-15                          | To play, with no stopper\n"
     "-    | 0-9\n"},

    {"[lebensohl] ... nt1 2D",
     "4M   | M6+ 5-15 pts11+                    | To play\n"
     "3M   | M5+ 9+ longest GF                  | Choice of games\n"
     "3C   | C6+ 10+ unbal GF                   | A long suit\n"
     "2M   | M5+ 4-8 longest =signoff           | To play\n"
     "2NT! | 10-15 stopper:D F =lebensohl       | Lebensohl, asking for 3♣\n"
     "2NT! | C6+ 3-9 F =lebensohl               | Lebensohl, asking for 3♣\n"
     "3D!  | H4 10+ GF =cuestayman              | Stayman, with no stopper\n"
     "3D!  | S4 10+ GF =cuestayman              | Stayman, with no stopper\n"
     "X!   | D0-2 majors3-4 7+ =lebensohldouble | Takeout\n"
     "3NT  | 10-15                              | To play, with no stopper\n"
     "-    | 0-9\n"},

    {"... lebensohl -/X",
     "3C! |  | As asked\n"},

    {"... 2M lebensohl * 3C -/X",
     "3M! | oM4 10+ GF =cuestayman | Stayman, with a stopper\n"},

    {"... 2D lebensohl * 3C -/X",
     "3D! | H4 10+ GF =cuestayman | Stayman, with a stopper\n"
     "3D! | S4 10+ GF =cuestayman | Stayman, with a stopper\n"},

    {"... 2x lebensohl * 3C -/X",
     "3NT | 10+                          | To play, with a stopper\n"
     "-   | C5+ longest:C\n"
     "3y  | y5+ longest below:x =signoff | To play\n"
     "3y  | y5+ longest above:x 7+       | Invites game\n"
     "-   |\n"},

    {"... nt1 2x lebensohldouble -",
     "-   | x4+ fair:x\n"
     "_M  | M4+\n"
     "_m  | m5+\n"
     "2NT | stopper:x | A stopper\n"
     "_m  | m4+\n"
     "_y  | y3+ longest\n"},

    {0},
};
/* clang-format on */
