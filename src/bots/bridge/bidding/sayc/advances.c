/* Answering partner's overcall or takeout double, and the calls that follow. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_advances[] = {
    {"1x overcall:y -/X/_z/1NT/2x",
     "4y  | y5+ major 4-10 unbal                                 | Preemptive raise\n"
     "_x! | y4+ 8+ support11+ unbal major:y level2-3 F =cueraise | A limit raise or better\n"
     "_x! | y3+ 11+ major:y level2-3 F =cueraise                 | A limit raise or better\n"
     "3y  | y4+ major 4-9 support7+                              | Raise with four trumps\n"
     "2y  | y3+ 6-10                                             | Single raise\n"
     "_y  | y3+ 7-10 level3 nonvul                               | Single raise\n"
     "_y  | y3+ 7-10 support9+ level3                            | Single raise\n"},

    {"weak:x overcall:M -",
     "3x! | M3+ 13+ below:M F =cueraise | A limit raise or better\n"},

    {"weak:x overcall:M - cueraise -/X",
     "4M | 13+ | To play\n"
     "3M |     | Minimum\n"},

    {"1x overcall:y -",
     "1M  | M5+ 8+\n"
     "1M  | M4+ 8+ y0-2\n"
     "3NT | 15+ stopper y0-3             | To play\n"
     "2NT | 12-14 stopper y0-3           | Invites game\n"
     "_x! | y3+ 11+ level2-3 F =cueraise | A limit raise or better\n"},

    {"1x overcall:y -, 1x - - overcall:y -, 1x - ?? overcall:y -",
     "3y  | y3+ combined24-26 major | Invites game\n"
     "2y  | y3+ 7-11                | Single raise\n"
     "1z  | z5+ 8+\n"
     "1M  | M4+ 9+\n"
     "2z  | z5+ 10+ y0-2 fair longest\n"
     "1NT | 8-11 stopper\n"
     "-   | 0-7 y0-3\n"},

    {"1x overcall:y * cueraise -/X",
     "4y  | major 14+ combined27+ | To play\n"
     "3NT | minor:y 14+ stopper   | To play\n"
     "_z  | z4+ 13+ level2-3 F    | Second suit, with extras\n"
     "^y  | 13+ level3            | Invites game\n"
     "_y  |                       | Minimum\n"},

    {"1x overcall:y * cueraise * 2y -",
     "4y | major support16+ | To play\n"
     "3y | support13+       | Invites game\n"
     "-  |\n"},

    /* The cue bid set trumps, so notrump is only a try. */
    {"?x overcall:M * cueraise - 2NT/3NT -, 1M ?x cueraise - 2NT/3NT -",
     "4M | support13+ | To play\n"
     "_M |            | Back to trumps\n"},

    {"1x - - lightnt -",
     "4M  | M6+ 12+                    | To play\n"
     "3M  | M5+ 12+ GF                 | Choice of games\n"
     "3NT | 13+                        | To play\n"
     "2NT | 11-12                      | Invites game\n"
     "2y  | y5+ unbal longest =signoff | To play\n"
     "-   |\n"},

    {"1NT penalty - - XX - -",
     "2y | y4+ 0-4 longest =signoff | To play\n"
     "-  |\n"},

    {"1NT penalty -/XX, 1NT - - penalty -/XX",
     "2y | y6+ 0-5 longest =signoff | To play\n"
     "2y | y5+ 0-4 longest =signoff | To play\n"
     "-  |\n"},

    {"1NT penalty - - XX",
     "- |\n"},

    {"... onesuiter -/X",
     "-   | C6+ good:C\n"
     "2M  | M6+ good     | To play\n"
     "2D! | F =whichsuit | Asks for the suit\n"},

    {"... onesuiter * whichsuit -/X, ... onesuiter X - -",
     "_y | y6+ longest\n"
     "-  | D6+\n"},

    {"... bothmajors -/X",
     "-  | D6+ majors0-2\n"
     "3C | C7+ majors0-2 =signoff | To play\n"
     "4M | M4+ M>=oM 12+          | To play\n"
     "3M | M4+ M>=oM 9+           | Invites game\n"
     "2S | S>H                    | Preference\n"
     "2H |                        | Preference\n"},

    {"... withminor:M -/X",
     "4M   | M4+ support13+   | To play\n"
     "3M   | M3+ support11+   | Invites game\n"
     "2S   | S7+ new =signoff | To play\n"
     "-    | M2+\n"
     "2S   | S6+ new =signoff | To play\n"
     "2NT! | F =whichminor    | Asks for the minor\n"},

    {"... weakjump:y *",
     "4y | y4+ major 0-14           | To play\n"
     "3y | y3+ 0-13 nonvul =signoff | Raises the preempt\n"
     "3y | y3+ 8-13 =signoff        | Raises the preempt\n"},

    {"... ?m michaels -/X, ... ?m - - michaels -/X, ... 1m - 1NT michaels -/X",
     "4M | M4+ M>=oM combined26+ | To play\n"
     "4M | M3+ M>=oM combined28+ | To play\n"
     "4M | M4+ M>=oM support9+   | To play\n"
     "4M | M5+                   | To play\n"
     "^M | M4+ M>=oM 6+ level3   | Invites game\n"
     "_S | S>H                   | Preference\n"
     "_H |                       | Preference\n"},

    {"... ?M michaels -/X, ... ?M - - michaels -/X, ... 1M - 1NT michaels -/X",
     "4oM  | oM3+ combined27+            | To play\n"
     "4oM  | oM4+ support8+              | To play\n"
     "_oM  | oM3+                        | Preference\n"
     "2S   | S2 above:M                  | Preference\n"
     "_D   | D7+ oM0-1 level3-4 =signoff | To play\n"
     "_C   | C7+ oM0-1 level3-4 =signoff | To play\n"
     "_NT! | F =whichminor               | Asks for the minor\n"},

    {"1M michaels 3M 4C -",
     "4D | D5+ C0-3 | Corrects to its minor\n"},

    {"1M michaels 4M",
     "4NT! | minors4+ oM0-2 6+ F =whichminor | Asks for the minor\n"},

    {"... whichminor -/X",
     "^m | m5+ 16+ level4 | Strong\n"
     "_m | m4+ m>=om\n"},

    {"1x - 1y/2y unusual -/X",
     "_z | z3+ longest | Preference\n"
     "_z | z2+ fit7    | Preference\n"
     "_z | fit6        | Preference\n"},

    {"... ?M/1NT unusual -/X, ... ?M/1NT - - unusual -/X",
     "5m | m4+ m>=om combined29+ | To play\n"
     "_D | D>C                   | Preference\n"
     "_C |                       | Preference\n"},

    {"1m unusual -/X",
     "4H  | H3+ combined27+ | To play\n"
     "_H  | H>=om           | Preference\n"
     "_om |                 | Preference\n"},

    /* The double is left in only with good trumps, or when it is too high to run. */
    {"... ?x takeout -, ... ?x - - takeout -, ... ?x - 1NT takeout -",
     "-   | x5+ good:x 6+\n"
     "-   | x5+ level2+ unbid0-3\n"
     "-   | x4+ fair:x 7+ level2-3 unbid0-3\n"
     "-   | x4+ level3 majors0-4 unbid0-3\n"
     "-   | x3+ 7+ level3 major:x majors0-4 unbid0-3\n"
     "4M  | M5+ longest 10+ combined26+                 | To play\n"
     "4M  | M4+ M>=oM 12+ oM0-3                         | To play\n"
     "3NT | stopper 13+ majors0-3                       | To play\n"
     "-   | x2+ unbid0-4 level4+\n"
     "-   | semibal level4+ major:x majors0-4\n"
     "-   | unbid0-5 level4+ majors0-4 major:x\n"
     "_x! | 13+ level2-3 GF                             | Cue bid\n"
     "4x! | majors4+ 10+ minor level4 GF                | Cue bid\n"
     "4x! | 17+ GF                                      | Cue bid\n"
     "^M  | M4+ M>=oM 8+ pts9+ level2-3 first_action    | Invites game\n"
     "^M  | M4+ M>=oM 7+ support9+ level2 first_action  | Invites game\n"
     "^M  | M4+ M>=oM 10+ pts11+ level4                 | To play\n"
     "_M  | M5+ longest\n"
     "1M  | M4+\n"
     "_M  | M3+ fit8                                    | Preference\n"
     "2NT | 11-12 stopper                               | Invites game\n"
     "3NT | stopper combined_nt25+ 11+                  | To play\n"
     "_M  | M4+ level2-4\n"
     "1NT | 6-10 stopper\n"
     "^m  | m4+ 9+ pts10+ longest level2-3 first_action | Invites game\n"
     "_y  | y4+ longest\n"
     "-   | x4+ level2+ fair:x\n"
     "_y  | y2+ fit7                                    | Preference\n"
     "_y  | y3+ longest\n"
     "-   |\n"},

    /* Partner's cue bid asks for a major first. */
    {"... ?x takeout -/_x ?x -, ... ?x - - takeout - ?x -",
     "_M  | M4+ M>=oM\n"
     "_NT | stopper level2-3 | A stopper\n"
     "_y  | y4+ longest\n"},

    {"?M takeout 4M",
     "4NT! | minors5+ 5+ F =unusual | Unusual, with both minors\n"},

    /* Partner has no preference, and the redoubled contract cannot be left in. */
    {"?x takeout XX - -, ?x - - takeout XX - -",
     "_y | y5+ longest level1-3\n"
     "_y | y4+ level1\n"
     "_y | y4+ level2-3\n"},

    {"... ?x takeout XX",
     "_y | y4+ longest\n"
     "_y | y3+ longest x4+\n"
     "-  |\n"},

    {"1x takeout 1y/2y/1NT/2x/3x",
     "4M | M4+ combined27+  | To play\n"
     "^M | M4+ 10+ level2-3 | Invites game\n"
     "_M | M4+ 6+ level1-2  | Competing\n"
     "_M | M5+ 4+ level1-2  | Competing\n"
     "_M | M4+ 9+ level3    | Competing\n"
     "_M | M5+ 7+ level3    | Competing\n"
     "_m | m5+ 6+ level2    | Competing\n"
     "_m | m5+ 8+ level3    | Competing\n"},

    {"1x - - takeout - _y -",
     "_NT | 16-18 bal stopper y0-3 | Too strong to balance with 1NT\n"
     "2NT | 19-22 stopper y0-3     | Too strong to balance with 1NT\n"},

    /* Partner was made to bid, so any further call by the doubler shows extras. */
    {"?x takeout - _y -, ?x - - takeout - _y -",
     "4y  | y4+ major 22+                     | To play\n"
     "^y  | y4+ major 19+ level3-4            | Strongly invites game\n"
     "_y  | y4+ major 15+ support17+ level2-4 | Invites game\n"
     "^z  | z6+ 21+ level2-3 F                | A very strong suit\n"
     "_z  | z5+ 17+ level1-3                  | Too strong to overcall\n"
     "3NT | 23+ stopper                       | To play\n"
     "1NT | 18-20 stopper                     | Too strong to overcall\n"
     "2NT | 19-22 stopper                     | Too strong to overcall\n"
     "_x! | 21+ level2-3 F                    | Cue bid\n"
     "^y  | y4+ 19+ level3                    | Strongly invites game\n"
     "_y  | y4+ 16+ level2-3                  | Invites game\n"
     "-   | 0-18\n"},

    {"?x takeout - 1NT -",
     "^z  | z5+ 19+ level3 GF | Choice of games\n"
     "2z  | z5+ 16+ F         | Too strong to overcall\n"
     "3NT | 18+               | To play\n"
     "2NT | 16-17             | Invites game\n"
     "-   |\n"},

    {0},
};
/* clang-format on */
