/* The first response to one of a suit, where the next hand has passed. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_responses[] = {
    {"1M -",
     "2NT! | M4+ 11+ support13+ unpassed GF =jacoby    | Jacoby 2NT, a raise to game or more\n"
     "^x   | x5+ 17+ pts19+ fair longest GF =jumpshift | Jump shift\n"
     "4M   | M5+ 3-9 unbal                             | Preemptive raise\n"
     "3M   | M4+ 8+ support10+                         | Limit raise\n"
     "3M   | M3 9+ support11+ passed                   | Limit raise\n"
     "3M   | M3 10+ support10-12                       | Limit raise\n"
     "2M   | M3+ 5-9 support6-10                       | Single raise\n"
     "2M   | M4+ 3-4 support6+                         | Single raise\n"
     "1S   | S4+ 5+ pts6+ longest F\n"
     "1S   | S4+ 6-12 F\n"
     "3NT  | 15-17 bal M2-3 unbid3-4\n"
     "2x   | x5+ 10+ longest below:M F =overone\n"
     "2H   | H6+ 9+ good below:M F =overone\n"
     "2m   | m4+ 11+ F =overone\n"
     "3M   | M3+ 7+ support10-13                       | Limit raise\n"
     "2NT! | M3 13+ unpassed GF =jacoby                | Jacoby 2NT, a raise to game or more\n"
     "2C   | C3+ 11+ F =overone\n"
     "2NT  | 11-12 passed M0-2                         | Invites game\n"
     "1NT  | 5-10 pts6+ M0-2\n"
     "-    | 0-5\n"},

    {"1m -",
     "^x  | x5+ 17+ pts19+ fair longest GF =jumpshift | Jump shift\n"
     "^x  | x5+ m4+ 16+ good longest GF =jumpshift    | Jump shift\n"
     "1M  | M5+ 5+ longest F\n"
     "1D  | D5+ 5+ longest F\n"
     "2C  | C5+ 12+ longest below:m F =overone\n"
     "1M  | M5+ 5+ F\n"
     "1M  | M4+ 6+ F\n"
     "1M  | M6+ 3+ F\n"
     "1M  | M4 5 aces1 F\n"
     "2NT | 13-15 bal unpassed GF\n"
     "2NT | 11-12 bal passed all_stopped              | Invites game\n"
     "3NT | 16-18 bal\n"
     "3m  | m5+ 10-12                                 | Limit raise\n"
     "3m  | m5+ 9 unbal support11+                    | Limit raise\n"
     "2m  | m5+ 5-9                                   | Single raise\n"
     "1D  | D4+ 6+ F\n"
     "2C  | C4+ 11+ below:m F =overone\n"
     "3m  | m4 11-12                                  | Limit raise\n"
     "2C  | C5+ 10+ below:m F =overone\n"
     "1NT | 6-10 unbid3+\n"
     "2D  | D4 6-10                                   | Single raise\n"
     "1NT | 6-10\n"
     "1D  | D3 11+ F\n"
     "3NT | 13-18                                     | To play\n"
     "-   | 0-5\n"},

    {"1M * jacoby -",
     "4x   | x5+ good below:M | A good second suit\n"
     "3x!  | x0-1             | A singleton or void\n"
     "3M   | pts18+           | Strong, with no singleton\n"
     "3NT! | pts15+ F         | Some extras, with no singleton\n"
     "4M   |                  | A minimum, with no singleton\n"},

    {0},
};
/* clang-format on */
