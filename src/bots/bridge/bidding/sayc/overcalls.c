/* Coming into the opponents' auction: overcalls, takeout doubles, two-suiters and balancing. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_overcalls[] = {
    /* A two-suiter of middling strength bids its suits in turn. */
    {"1m, 1m - -, 1m - 1NT",
     "2m! | majors5+ 6-11 fair:S F =michaels | Michaels, with both majors\n"
     "2m! | majors5+ 6-11 fair:H F =michaels | Michaels, with both majors\n"
     "2m! | majors5+ 16+ F =michaels         | Michaels, with both majors\n"},

    {"1M, 1M - -, 1M - 1NT",
     "2M! | oM5+ C5+ 7-11 fair:C F =michaels | Michaels, with the other major and a minor\n"
     "2M! | oM5+ D5+ 7-11 fair:D F =michaels | Michaels, with the other major and a minor\n"
     "2M! | oM5+ C5+ 16+ F =michaels         | Michaels, with the other major and a minor\n"
     "2M! | oM5+ D5+ 16+ F =michaels         | Michaels, with the other major and a minor\n"},

    {"weak:M, weak:M - -, 1M - 2M",
     "3M! | oM5+ C5+ 12+ F =michaels | Michaels, with the other major and a minor\n"
     "3M! | oM5+ D5+ 12+ F =michaels | Michaels, with the other major and a minor\n"},

    {"3M, 3M - -, 1M/2M - 3M",
     "4M! | oM5+ C5+ 14+ F =michaels | Michaels, with the other major and a minor\n"
     "4M! | oM5+ D5+ 14+ F =michaels | Michaels, with the other major and a minor\n"},

    {"weak:m/3m, weak:m/3m - -",
     "_m! | majors5+ 12+ F =michaels | Michaels, with both majors\n"},

    {"1M, weak:M, 1M - 2M",
     "4NT! | minors5+ 12+ rule_of_twenty28+ F =unusual | Unusual, with both minors\n"},

    {"1m",
     "4NT! | om6+ H6+ 12+ F =unusual | Unusual, with the two lowest unbid suits\n"},

    {"1M",
     "2NT! | minors5+ 8+ F =unusual                          | Unusual, with both minors\n"
     "2NT! | minors5+ 6+ rule_of_twenty17+ nonvul F =unusual | Unusual, with both minors\n"},

    {"1m",
     "2NT! | om5+ H5+ 8+ F =unusual | Unusual, with the two lowest unbid suits\n"},

    {"1x - 1y/2y",
     "2NT! | unbid5+ 8+ F =unusual | Unusual, with both unbid suits\n"},

    {"3M/4M, 3M/4M - -, 1M/2M/3M - 3M/4M",
     "4NT! | minors5+ 12+ F =unusual | Unusual, with both minors\n"},

    {"1x",
     "_M  | M5+ 15-17 good longest =overcall                        | Overcall\n"
     "1NT | 15-18 bal stopper =nt1\n"
     "X!  | 18+ =takeout                                            | Takeout\n"
     "4M  | M8+ 5-12 =preempt                                       | Preempt\n"
     "5m  | m8+ 8-12 top_honours nonvul =preempt                    | Preempt\n"
     "4m  | m8+ 5-10 =preempt                                       | Preempt\n"
     "3y  | y7+ 5-10 fair =preempt                                  | Preempt\n"
     "^y  | y6 5-10 good level2 =weakjump                           | Weak jump overcall\n"
     "^y  | y6 5-8 fair level2 nonvul =weakjump                     | Weak jump overcall\n"
     "^y  | y6 6-9 good level3 nonvul =preempt                      | Preempt\n"
     "1y  | y5+ 7+ good longest =overcall                           | Overcall\n"
     "1y  | y5+ 8+ fair longest =overcall                           | Overcall\n"
     "_y  | y6+ 10+ longest level2 =overcall                        | Overcall\n"
     "1M  | M5+ 10+ good longest =overcall                          | Overcall\n"
     "_M  | M5+ 10+ rule_of_twenty22+ good longest level2 =overcall | Overcall\n"
     "X!  | 12+ x0-2 unbid3-4 =takeout                              | Takeout\n"
     "1y  | y5+ 11+ longest =overcall                               | Overcall\n"
     "X!  | 12+ x0-1 unbid3-5 majors0-4 =takeout                    | Takeout\n"
     "_y  | y5+ 10+ rule_of_twenty22+ good longest level2 =overcall | Overcall\n"
     "X!  | 10+ x0-1 unbid3+ rule_of_twenty19+ =takeout             | Takeout\n"
     "X!  | 11+ x0-2 unbid3+ rule_of_twenty20+ =takeout             | Takeout\n"
     "_y  | y5+ 13+ longest level2 =overcall                        | Overcall\n"
     "1y  | y5+ 8+ fair =overcall                                   | Overcall\n"
     "1M  | M5+ 8+ unbal =overcall                                  | Overcall\n"
     "X!  | 15+ x3 unbid3+ =takeout                                 | Takeout\n"
     "1y  | y4 12+ good =overcall                                   | Overcall\n"
     "-   |\n"},

    /* In the pass-out seat a hand borrows a king from partner. */
    {"1x - -",
     "1NT | 12-15 bal stopper =lightnt | Balancing\n"
     "2NT | 19-21 bal stopper =nt2\n"
     "X!  | 16+ =takeout               | Takeout\n"
     "^y  | y6+ 13-15 fair level2-3    | A good suit and an opening bid\n"
     "1y  | y5+ 6+ longest =overcall   | Balancing\n"
     "X!  | 8+ x0-2 unbid3+ =takeout   | Takeout\n"
     "_y  | y6+ 8+ longest =overcall   | Balancing\n"
     "_M  | M6+ 6+ fair =overcall      | Balancing\n"
     "_y  | y5+ 11+ longest =overcall  | Balancing\n"
     "1y  | y4 9+ fair =overcall       | Balancing\n"
     "X!  | 13+ =takeout               | Takeout\n"
     "-   |\n"},

    /* Cappelletti. */
    {"1NT, 1NT - -",
     "2D!  | majors5+ 8+ =bothmajors                          | Cappelletti, with both majors\n"
     "2NT! | minors5+ 9+ F =unusual                           | Cappelletti, with both minors\n"
     "X    | 15+ =penalty                                     | Penalty\n"
     "3y   | y7+ 6-10 good =preempt                           | Preempt\n"
     "2M   | M5 C5+ 9+ =withminor                             | Cappelletti, with this suit and a minor\n"
     "2M   | M5 D5+ 9+ =withminor                             | Cappelletti, with this suit and a minor\n"
     "2C!  | S6+ 9+ F =onesuiter                              | Cappelletti, with one long suit\n"
     "2C!  | H6+ 9+ F =onesuiter                              | Cappelletti, with one long suit\n"
     "2C!  | D6+ 10+ F =onesuiter                             | Cappelletti, with one long suit\n"
     "2C!  | C6+ 11+ F =onesuiter                             | Cappelletti, with one long suit\n"
     "2D!  | majors4+ 10+ unbal rule_of_twenty20+ =bothmajors | Cappelletti, with both majors\n"
     "2M   | M5 C4 10+ fair =withminor                        | Cappelletti, with this suit and a minor\n"
     "2M   | M5 D4 10+ fair =withminor                        | Cappelletti, with this suit and a minor\n"
     "-    |\n"},

    {"... stayman:x, ... transfer:x",
     "X | x5+ good:x 6+ | Asks for this lead\n"},

    {"... aces:x",
     "X | x2+ good:x | Asks for this lead\n"
     "X | x0         | Asks for this lead\n"},

    {"weak, weak - -",
     "2NT | 15-18 bal stopper =nt2\n"},

    /* They have shown most of the points. */
    {"1x - 3x",
     "X! | 14+ x0-1 unbid3+ =takeout | Takeout\n"
     "X! | 16+ x0-2 =takeout         | Takeout\n"},

    {"weak:x/3x, weak:x/3x - -, weak:x - 3x, 1x - 2x/3x",
     "3NT | 17-22 semibal stopper x3+ level3             | To play\n"
     "3NT | 19-25 bal stopper level3                     | To play\n"
     "4M  | M6+ 15+ pts19+ good                          | To play\n"
     "X!  | 18+ =takeout                                 | Takeout\n"
     "_y  | y5+ 10+ pts12+ fair longest level2 =overcall | Overcall\n"
     "_y  | y6+ 11+ longest level3 =overcall             | Overcall\n"
     "X!  | 13+ x0-2 unbid3+ majors0-4 =takeout          | Takeout\n"
     "_y  | y5+ 13+ fair longest level3 =overcall        | Overcall\n"
     "X!  | 12+ x0-2 unbid3+ level2 =takeout             | Takeout\n"
     "X!  | 11+ x0-1 unbid3+ =takeout                    | Takeout\n"
     "X!  | 14+ x0-2 unbid3+ =takeout                    | Takeout\n"
     "3NT | 16+ stopper level3 x1-4                      | To play\n"},

    {"4x, 4x - -, 1x/2x/3x - 4x",
     "X! | 14+ x0-1 unbid3+ =takeout      | Takeout\n"
     "X! | 17+ x0-2 =takeout              | Takeout\n"
     "X! | 10+ x5+ top_honours:x =takeout | Penalty\n"},

    /* Between two bidding opponents. */
    {"1x - 1y/2y, 1x - 1NT",
     "1NT | 15-18 bal stopper =nt1\n"
     "^z  | z6+ 5-10 good level2 =weakjump          | Weak jump overcall\n"
     "^z  | z6+ 5-9 nonvul level2 =weakjump         | Weak jump overcall\n"
     "3z  | z7+ 5-10 fair =preempt                  | Preempt\n"
     "1z  | z5+ 8-17 fair longest =overcall         | Overcall\n"
     "_z  | z6+ 9-17 fair longest level2 =overcall  | Overcall\n"
     "X!  | 11+ unbid4+ =takeout                    | Takeout\n"
     "_z  | z5+ 11-17 fair longest level2 =overcall | Overcall\n"
     "X!  | 13+ theirs0-3 x0-2 unbid3+ =takeout     | Takeout\n"
     "X!  | 18+ =takeout                            | Takeout\n"},

    /* They have found a fit and stopped low, so partner has some points. */
    {"... 1x - 2x - -, ... 1x - 1NT - 2x - -",
     "_y | y5+ 7+ longest level2 side_silent      | Balancing\n"
     "X! | 9+ x0-1 unbid3+ side_silent =takeout   | Takeout\n"
     "X! | 10+ x0-2 unbid3-4 side_silent =takeout | Takeout\n"},

    /* Until either partner has spoken, a double of a low suit bid is for takeout. */
    {"... 1x/2x/3x, ... 1x/3x - -",
     "X! | 12+ x0-2 unbid4+ level1-2 side_silent =takeout | Takeout\n"
     "X! | 14+ x0-2 unbid3+ level1-2 side_silent =takeout | Takeout\n"
     "X! | 15+ x0-1 unbid4+ side_silent =takeout          | Takeout\n"},

    /* It is so too when they have raised, and partner has passed. */
    {"1x overcall:y 2x - -, 1x overcall:y - - 2x, 1x nt1 2x - -, 1x takeout 2x/3x - -",
     "X! | 14+ x0-2 unbid3+ =takeout        | Takeout\n"
     "X! | 10+ x0-1 unbid3+ level2 =takeout | Takeout\n"},

    {0},
};
/* clang-format on */
