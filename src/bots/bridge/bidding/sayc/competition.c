/* The opening side's calls once the opponents have come in. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_competition[] = {
    {"1x X",
     "2NT! | x4+ major:x 9+ support10+ F =jordan | Jordan, a limit raise or better\n"
     "2NT! | x5+ majors0-3 10+ F =jordan         | Jordan, a limit raise or better\n"
     "4x   | x5+ major 0-9                       | Preemptive raise\n"
     "^y   | y6+ 3-7 fair level2 =signoff        | Weak jump\n"
     "1y   | y5+ 4+ longest F\n"
     "1y   | y4+ 6+ longest F\n"
     "1M   | M4+ 6+ F\n"
     "XX   | 10+ =redouble                       | Our hand\n"
     "3x   | x4+ major 0-8 unbal                 | Preemptive raise\n"
     "3x   | x5+ 0-8 unbal                       | Preemptive raise\n"
     "2x   | x3+ major 5-9                       | Single raise\n"
     "2x   | x4+ 5-9                             | Single raise\n"
     "2y   | y6+ 5-9                             | To play\n"
     "1NT  | 7-9\n"
     "-    |\n"},

    {"1x X redouble -",
     "-  | 12+\n"
     "2x | x6+ | A weak opening\n"
     "-  |\n"},

    {"1x X jordan *",
     "4x  | major combined27+ | To play\n"
     "3NT | minor:x 14+       | To play\n"
     "3x  |                   | Minimum\n"},

    {"1M 1y/2y/3y",
     "4M  | M5+ 4-9                                 | Preemptive raise\n"
     "_y! | M3+ 10+ support12+ level2 F =cueraise   | A good limit raise or better\n"
     "3y! | M3+ 10+ support12+ below:M F =cueraise  | A good limit raise or better\n"
     "_y! | M3+ 12+ support13+ level3 GF =cueraise  | A raise to game or more\n"
     "4y! | M3+ 15+ support17+ below:M GF =cueraise | A raise to game, with slam in mind\n"
     "4M  | M3+ support13+                          | To play\n"
     "^M  | M3+ 8+ support10-12 level3              | Limit raise\n"
     "2M  | M3+ 5+ support6+                        | Single raise\n"
     "_M  | M3+ support9-12 level3                  | Competing\n"},

    /* Many play this 2NT as a raise, so a minimum goes back to the major, which suits both. */
    {"1M 2y/michaels 2NT -",
     "4M  | M6+ 13+   | To play\n"
     "4M  | 14+ unbal | To play\n"
     "3NT | 14+       | To play\n"
     "3M  | =signoff  | Minimum\n"},

    {"1M ?y cueraise -/X",
     "4M | 14+         | To play\n"
     "4M | combined27+ | To play\n"
     "_M |             | Minimum\n"},

    {"1m ?y cueraise -/X",
     "3NT | 14+ stopper     | To play\n"
     "2NT | stopper semibal | Minimum\n"
     "_M  | M4+ 14+ GF      | Second suit, with extras\n"
     "_m  | 0-13            | Minimum\n"},

    {"1M ?y cueraise * 2M/3M -",
     "4M | support13+ | To play\n"
     "-  |\n"},

    {"1C 1D",
     "1M | M5+ 6+ longest F\n"
     "X! | majors4+ 6+ =negative | Negative double\n"
     "1M | M4+ 6+ F\n"},

    {"1m 1H",
     "1S | S5+ 6+ F\n"
     "X! | S4 6+ =negative | Negative double\n"},

    {"1m 1S",
     "2H | H5+ 10+ longest F =overone\n"
     "X! | H4+ 7+ =negative | Negative double\n"},

    {"1m 2M",
     "_oM | oM5+ 10+ longest F =overone\n"
     "X!  | oM4+ 9+ =negative      | Negative double\n"
     "X!  | oM4+ M0-1 8+ =negative | Negative double\n"},

    {"1m 2om",
     "2M | M5+ 10+ longest F =overone\n"
     "X! | majors4+ 8+ =negative | Negative double\n"
     "X! | H4+ S3 9+ =negative   | Negative double\n"
     "X! | S4+ H3 9+ =negative   | Negative double\n"
     "X! | H4 11+ =negative      | Negative double\n"
     "X! | S4 11+ =negative      | Negative double\n"},

    {"1M 2m",
     "2oM | oM5+ 10+ longest F =overone\n"
     "X!  | oM4+ 8+ =negative       | Negative double\n"
     "X!  | oM4+ 7+ pts9+ =negative | Negative double\n"},

    {"1M 1oM/2oM",
     "X! | minors4+ 8+ =negative | Negative double\n"},

    {"1m 3M",
     "3oM | oM5+ 11+ longest F =overone\n"
     "X!  | oM4+ 10+ =negative | Negative double\n"},

    {"1M 3m",
     "3oM | oM5+ 12+ longest F =overone\n"
     "X!  | oM4+ M0-2 10+ =negative | Negative double\n"},

    {"1m 3om",
     "3M | M5+ 12+ longest F =overone\n"
     "X! | majors4+ 10+ =negative | Negative double\n"
     "X! | H4+ S3+ 11+ =negative  | Negative double\n"
     "X! | S4+ H3+ 11+ =negative  | Negative double\n"},

    {"1M 3oM",
     "X! | minors4+ M0-2 11+ =negative | Negative double\n"},

    {"1x 1y/2y/3y",
     "_z  | z5+ 10+ longest level2 F =overone\n"
     "_z  | z6+ 8+ pts11+ longest level2 F =overone\n"
     "_z  | z5+ 12+ longest level3 F =overone\n"
     "_z  | z6+ 9+ pts12+ longest level3 F =overone\n"
     "4z  | z7+ major 8+                        | To play\n"
     "3NT | 13-17 stopper                       | To play\n"
     "1NT | 11 stopper x0-3\n"
     "2NT | 11-12 stopper                       | Invites game\n"
     "_y! | x4+ 11+ minor:x level2 F =cueraise  | A limit raise or better\n"
     "3y! | x4+ 11+ minor:x below:x F =cueraise | A limit raise or better\n"
     "_y! | x4+ 13+ minor:x level3 GF =cueraise | A raise to game or more\n"
     "_x  | x4+ 8-12 minor level3               | Competing\n"
     "^x  | x5+ 3-7 unbal minor level3 =signoff | Preemptive raise\n"
     "1NT | 7-10 stopper\n"
     "_z  | z4+ 11+ minor level2 F =overone\n"
     "2x  | x4+ 6-10 minor                      | Single raise\n"
     "_x  | x5+ 7-9 minor level3                | Competing\n"
     "-   | 0-11\n"},

    {"1x 3y",
     "_z | z6+ 12+ longest minor level4 F\n"
     "_z | z5+ 15+ unbal longest minor level4 F\n"},

    {"1x michaels/unusual",
     "4x | x5+ major 3-9         | Preemptive raise\n"
     "4x | x3+ major support13+  | To play\n"
     "X  | 11+ x0-2 =penalty     | Our hand\n"
     "X  | 11+ minor:x =penalty  | Our hand\n"
     "_x | x3+ major 6+ level2-3 | Competing\n"
     "_x | x5+ 6+ level3         | Competing\n"
     "_y | y6+ 7-12 level2-3     | Competing\n"
     "-  | 0-10\n"},

    {"1x - - X",
     "XX | 18+ =redouble | Our hand\n"
     "1y | y4+ unbal     | Second suit\n"
     "2y | y5+ below:x   | Second suit\n"
     "2x | x6+\n"
     "-  |\n"},

    {"1x 1NT",
     "2y | y6+ 5-9 =signoff            | To play\n"
     "X  | 9+ =penalty                 | Penalty\n"
     "2x | x3+ major 5-8               | Single raise\n"
     "2x | x5+ 5-8                     | Single raise\n"
     "2y | y5+ 6-8 fair unbal =signoff | To play\n"
     "-  |\n"},

    {"1x 2y - -",
     "2NT | 18-19 bal stopper\n"},

    {"1x ?y negative -",
     "-   | y5+ good:y\n"
     "-   | y4+ fair:y level3\n"
     "_y! | 19+ GF                      | Cue bid\n"
     "4M  | M4+ fit8 support19+         | To play\n"
     "^M  | M4+ support16+ level2-4 new | Invites game\n"
     "_M  | M4+ level1-3 new\n"
     "3NT | 18+ stopper                 | To play\n"
     "_NT | stopper level3              | To play\n"
     "^x  | x6+ 15+ level3              | Invites game\n"
     "^NT | 15-17 stopper level2        | Invites game\n"
     "_x  | x6+\n"
     "^z  | z4+ 16+ below:x level3      | Invites game\n"
     "_z  | z4+ unbal below:x\n"
     "1NT | 11-14 stopper\n"
     "_z  | z4+ below:x\n"
     "2NT | 11-17 stopper\n"
     "_x  | x5+\n"
     "_z  | z3+ major level1\n"
     "_x  |\n"},

    {"1x ?y negative 2y/3y/XX",
     "4M | M4+ fit8 support18+  | To play\n"
     "_M | M4+ fit8 level1-2\n"
     "_M | M4+ fit8 support14+ level3\n"
     "_x | x6+ level2\n"
     "_z | z5+ x5+ 12+ level2-3 | Second suit\n"
     "-  | 0-14\n"},

    {"1x ?y negative * 1M/2M -",
     "4M | M4+ support13+ | To play\n"
     "3M | M4+ support11+ | Invites game\n"},

    {"1x 1y - -",
     "1NT | 18-19 semibal stopper\n"},

    /* Opener reopens when short in their suit, since partner may be waiting to penalise it. */
    {"1x 1y/2y - -",
     "X! | 17+ y0-3 =takeout     | Takeout\n"
     "_z | z5+ level1-2          | Second suit\n"
     "X! | y0-2 unbid3+ =takeout | Takeout\n"
     "_x | x6+ level1-2\n"
     "X! | y0-2 =takeout         | Takeout\n"},

    {"1x 1y/2y - - takeout - _z -",
     "_z | z4+ 17+ level2-3 | Invites game\n"
     "-  | 0-18\n"},

    {"1x 3y - -, 1x - - 1y/2y, 1x 1y - 2y/3y, 1x 2y - 3y, 1x * - _y",
     "X!  | 15+ theirs0-2 unbid3+ level1-3 =takeout | Takeout\n"
     "X!  | 18+ theirs0-2 level1-3 =takeout         | Takeout\n"
     "1NT | 18-19 bal stopper\n"},

    /* An overcall of a weak two changes little. */
    {"weak:x 2y/3y",
     "4x   | x3+ major combined27-32        | To play\n"
     "4x   | x4+ major 0-14                 | To play\n"
     "2NT! | x2+ 15+ F =feature             | Asks for a feature\n"
     "3x   | x3+ 8-14 =signoff              | Raises the preempt\n"
     "_z   | z6+ 10+ good level2-3 =signoff | To play\n"},

    {0},
};
/* clang-format on */
