/* Opening bids: five-card majors, a 15-17 notrump, weak twos and a strong 2C. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_openings[] = {
    /* The passes come before the bids of one in a suit, which are then for all hands that are left.
     */
    {"",
     "2NT | 20-21 bal =nt2\n"
     "3NT | 25-27 bal =nt3\n"
     "2C! | 22+ F =strong                                                     | Strong\n"
     "2C! | 19+ pts23+ F =strong                                              | Strong\n"
     "2C! | 13+ S9+ aces2+ top_honours:S F =strong                            | Strong\n"
     "2C! | 13+ H9+ aces2+ top_honours:H F =strong                            | Strong\n"
     "2C! | 17+ S7+ pts22+ top_honours:S F =strong                            | Strong\n"
     "2C! | 17+ H7+ pts22+ top_honours:H F =strong                            | Strong\n"
     "1NT | 15-17 bal =nt1\n"
     "4M  | M8+ 5-10 seat1-3 =preempt                                         | Preempt\n"
     "4M  | M7 7-10 good rule_of_twenty20+ seat1-3 =preempt                   | Preempt\n"
     "4m  | m8+ 5-10 seat1-3 =preempt                                         | Preempt\n"
     "3M  | M7 oM0-3 5-10 fair nonvul seat1-3 =preempt                        | Preempt\n"
     "3M  | M7 oM0-3 6-10 good seat1-3 =preempt                               | Preempt\n"
     "3m  | m7 majors0-3 5-10 rule_of_twenty0-19 fair nonvul seat1-3 =preempt | Preempt\n"
     "3m  | m7 majors0-3 6-10 rule_of_twenty0-19 good seat1-3 =preempt        | Preempt\n"
     "3m  | m7 majors0-3 6-10 top_honours seat1-3 =preempt                    | Preempt\n"
     "2M  | M6 oM0-3 5-10 rule_of_twenty0-19 fair seat1-3 =weak               | Weak two\n"
     "2D  | D6 majors0-3 5-10 rule_of_twenty0-19 fair seat1-3 =weak           | Weak two\n"
     "2M  | M5 oM0-3 7-10 good nonvul seat3 =weak                             | Weak two\n"
     "3C  | C6 majors0-3 8-10 rule_of_twenty0-19 good seat3 =preempt          | Preempt\n"
     "3C  | C6 majors0-3 8-9 top_honours nonvul seat1 =preempt                | Preempt\n"
     "2M  | M6 10-11 fair seat4 rule_of_fifteen0-14 =weak                     | Weak two\n"
     "2D  | D6+ 10-11 good seat4 rule_of_fifteen0-14 =weak                    | Weak two\n"
     "1M  | M5+ 10-11 longest fair seat3\n"
     "-   | 0-11 rule_of_fifteen0-14 seat4\n"
     "-   | 0-9 seat1-3\n"
     "-   | 0-7\n"
     "-   | 0-11 rule_of_twenty0-19 seat1-3\n"
     "-   | 12 rule_of_twenty0-19 seat1-2\n"
     "1M  | M5+ longest\n"
     "1M  | M5 oM0-4 0-15\n"
     "1D  | D4+ D>=C\n"
     "1D  | D3 C0-2\n"
     "1C  |\n"},

    {0},
};
/* clang-format on */
