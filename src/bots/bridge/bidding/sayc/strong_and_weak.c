/* After the strong 2C, a weak two and a preempt. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_strong_and_weak[] = {
    {"strong -/X",
     "2M  | M5+ 8+ fair longest GF | Positive\n"
     "3m  | m5+ 8+ good longest GF | Positive\n"
     "2NT | 8+ bal GF              | Positive\n"
     "2D! | F                      | Waiting\n"},

    {"strong * 2D -/X",
     "2NT | 22-24 bal =nt2\n"
     "3NT | 25-27 bal =nt3\n"
     "2M  | M5+ longest F\n"
     "3m  | m5+ longest F\n"
     "2NT | 22-24 =nt2\n"
     "3NT |\n"},

    {"strong * 2D * 2M -",
     "3M  | M3+ 7+ GF   | Slam interest\n"
     "4M  | M3+ 3+      | To play\n"
     "3C! | 0-3 F =bust | Second negative\n"
     "_x  | x5+ longest GF\n"
     "2NT | GF          | Nothing to show\n"},

    {"strong * 2D * 3m -",
     "3M  | M5+ GF\n"
     "3M  | M4 4+ GF\n"
     "4m  | m4+ unbal 4+ GF\n"
     "3NT |  | Nothing to show\n"},

    {"strong * 2D * 2M - bust -",
     "7M  | M6+ tricks13 | Grand slam\n"
     "6M  | M6+ tricks12 | Small slam\n"
     "3x  | x4+ F        | Second suit\n"
     "4M  | M6+ pts25+   | To play\n"
     "3M  | M6+          | Invites game\n"
     "3NT |              | To play\n"},

    {"strong * ?? -",
     "_M | M5+ longest new level2-3\n"},

    /* Opener's suit is as forcing as it would have been without the overcall. */
    {"strong ?x - -",
     "_y | y5+ unbal longest level2-3 F\n"
     "_m | m5+ unbal longest level4 F\n"},

    /* A raise is the only response below game that is not forcing. */
    {"weak:x -/X",
     "4x   | x3+ major combined27-32  | To play\n"
     "4x   | x4+ major 0-14 nonvul    | To play\n"
     "4x   | x4+ major 0-14 unbal     | To play\n"
     "2NT! | 19+ F =feature           | Asks for a feature\n"
     "_y   | y5+ 15+ good longest F\n"
     "2NT! | x2+ 15+ F =feature       | Asks for a feature\n"
     "3NT  | 18                       | To play\n"
     "3x   | x3+ 0-14 nonvul =signoff | Raises the preempt\n"
     "3x   | x3+ 0-14 unbal =signoff  | Raises the preempt\n"
     "3x   | x4+ 0-14 =signoff        | Raises the preempt\n"
     "-    | 0-15\n"},

    {"weak:x 2y",
     "2NT! | x2+ 15+ F =feature | Asks for a feature\n"},

    {"... weakjump:x -",
     "2NT! | x2-3 17+ F =feature | Asks for a feature\n"},

    {"... weak:x/weakjump:x * feature -/X",
     "3y  | y2+ 9+ stopper:y new fair =shown | A maximum, with an honour here\n"
     "3y  | y3+ 9+ stopper:y new =shown      | A maximum, with an honour here\n"
     "3NT | 9+                               | A maximum\n"
     "3x  |                                  | A minimum\n"},

    {"weak:x * 2y/3y -",
     "_y | y3+           | Support\n"
     "_z | z4+ 8+ level3 | Second suit\n"
     "_x |               | No support\n"},

    {"... weak:x/weakjump:x * feature * shown -",
     "4x  | major | To play\n"
     "3NT |       | To play\n"},

    {"preempt:x -/X",
     "4x  | x2+ major 14-18                     | To play\n"
     "4x  | x3+ major 0-18                      | To play\n"
     "3NT | 16-21 minor:x all_stopped majors0-5 | To play\n"
     "3M  | M5+ 15+ good F\n"
     "3NT | 16-21 minor:x x2+                   | To play\n"
     "5x  | x4+ minor 0-15 unbal                | Raises the preempt\n"
     "4x  | x3+ minor 0-15 =signoff             | Raises the preempt\n"
     "-   | 0-14\n"},

    {0},
};
/* clang-format on */
