/* Answering partner's overcall or takeout double, and the calls that follow. */
#include "bots/bridge/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_advances[] = {
    {"1x overcall:y -/X/_z/1NT/2x",
     "4y  | y5+ major 4-10 unbal                        | Preemptive raise\n"
     "_x! | y3+ 10+ sup11+ major:y level2-3 F =cueraise | A limit raise or better\n"
     "3y  | y4+ major 6-9 sup8+                         | Raise with four trumps\n"
     "2y  | y3+ 6-10                                    | Single raise\n"},

    {"1x overcall:y -, 1x - - overcall:y -, 1x - ?? overcall:y -",
     "3y  | y3+ play24-26 major       | Invites game\n"
     "2y  | y3+ 7-11                  | Single raise\n"
     "1z  | z5+ 8+\n"
     "1M  | M4+ 9+\n"
     "2z  | z5+ 10+ y0-2 fair longest\n"
     "1NT | 8-11 stop\n"},

    {"1x overcall:y * cueraise -/X",
     "4y | play27+ | To play\n"
     "3y | play25+ | Invites game\n"
     "_y |         | Minimum\n"},

    {"... weakjump:y *",
     "4y | y4+ major 0-14    | To play\n"
     "3y | y3+ 0-13 =signoff | Raises the preempt\n"},

    {"... ?m michaels -/X, ... 1m - - michaels -/X, ... 1m - 1NT michaels -/X",
     "4M | M4+ M>=oM play26+ | To play\n"
     "4M | M3+ M>=oM play28+ | To play\n"
     "3M | M4+ M>=oM 6+      | Invites game\n"
     "2S | S>H               | Preference\n"
     "2H |                   | Preference\n"},

    {"... 1M michaels -/X, ... 1M - - michaels -/X, ... 1M - 1NT michaels -/X",
     "4oM  | oM3+ play27+  | To play\n"
     "_oM  | oM3+          | Preference\n"
     "2S   | S2 new:S      | Preference\n"
     "2NT! | F =whichminor | Asks for the minor\n"},

    {"... whichminor *",
     "_m | m5+\n"},

    {"1M unusual -/X",
     "5m | m4+ m>=om play29+ | To play\n"
     "3D | D>C               | Preference\n"
     "3C |                   | Preference\n"},

    {"1m unusual -/X",
     "4H  | H3+ play27+ | To play\n"
     "3H  | H>=om       | Preference\n"
     "3om |             | Preference\n"},

    /* The double is left in only with good trumps, or when it is too high to run. */
    {"... ?x takeout -, ... ?x - - takeout -, ... ?x - 1NT takeout -",
     "-   | x5+ good:x\n"
     "-   | x4+ fair:x level2-3\n"
     "4M  | M5+ longest play26+               | To play\n"
     "4M  | M4+ M>=oM play27+                 | To play\n"
     "3NT | stop both25+                      | To play\n"
     "-   | x2+ unbid0-4 level4+\n"
     "_x! | both25+ level2-3 GF               | Cue bid\n"
     "^M  | M4+ M>=oM 8+ pts9+ level2-3 first | Invites game\n"
     "_M  | M5+ longest\n"
     "1M  | M4+\n"
     "2NT | 11-12 stop                        | Invites game\n"
     "_M  | M4+ level2-4\n"
     "1NT | 6-10 stop\n"
     "^m  | m4+ 9+ longest level2-3 first     | Invites game\n"
     "_y  | y4+ longest\n"
     "_y  | y3+ longest\n"
     "-   |\n"},

    {"... ?x takeout XX",
     "_y | y4+ longest\n"
     "-  |\n"},

    {"1x takeout 1y/2y/1NT/2x/3x",
     "4M | M4+ play27+      | To play\n"
     "^M | M4+ 10+ level2-3 | Invites game\n"
     "_M | M4+ 6+ level1-2  | Competing\n"
     "_M | M5+ 4+ level1-2  | Competing\n"
     "_M | M4+ 9+ level3    | Competing\n"
     "_M | M5+ 7+ level3    | Competing\n"
     "_m | m5+ 6+ level2    | Competing\n"
     "_m | m5+ 8+ level3    | Competing\n"},

    /* Partner was made to bid, so any further call by the doubler shows extras. */
    {"?x takeout - _y -, ?x - - takeout - _y -",
     "4y  | y4+ major play28+   | To play\n"
     "^y  | y4+ sup20+ level3   | Strongly invites game\n"
     "_y  | y4+ sup17+ level2-3 | Invites game\n"
     "^z  | z6+ 21+ level2-3 F  | A very strong suit\n"
     "_z  | z5+ 17+ level1-3    | Too strong to overcall\n"
     "3NT | 23+ stop            | To play\n"
     "1NT | 18-20 stop          | Too strong to overcall\n"
     "2NT | 19-22 stop          | Too strong to overcall\n"
     "_x! | 20+ level2-3 F      | Cue bid\n"
     "-   | 0-17\n"},

    {0},
};
/* clang-format on */
