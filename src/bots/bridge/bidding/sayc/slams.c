/* Control bids, and the answers to Blackwood, keycard, Gerber and the other slam tries. Judgement
 * asks, and places the slam. */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_slams[] = {
    {"[keycard_1430] ... blackwood -/X",
     "5C! | keycards1 reply =aces | One key card or four\n"
     "5C! | keycards4 reply =aces | One key card or four\n"
     "5D! | keycards0 reply =aces | No key card or three\n"
     "5D! | keycards3 reply =aces | No key card or three\n"},

    {"[keycard_3014] ... blackwood -/X",
     "5C! | keycards0 reply =aces | No key card or three\n"
     "5C! | keycards3 reply =aces | No key card or three\n"
     "5D! | keycards1 reply =aces | One key card or four\n"
     "5D! | keycards4 reply =aces | One key card or four\n"},

    /* DOPI: over their bid, a double and a pass take the place of the first two steps. */
    {"[keycard_1430] ... blackwood 5x",
     "X! | keycards1 =aces | DOPI, with one key card or four\n"
     "X! | keycards4 =aces | DOPI, with one key card or four\n"
     "-! | keycards0 =aces | DOPI, with no key card or three\n"
     "-! | keycards3 =aces | DOPI, with no key card or three\n"},

    {"[keycard_3014] ... blackwood 5x",
     "X! | keycards0 =aces | DOPI, with no key card or three\n"
     "X! | keycards3 =aces | DOPI, with no key card or three\n"
     "-! | keycards1 =aces | DOPI, with one key card or four\n"
     "-! | keycards4 =aces | DOPI, with one key card or four\n"},

    {"[keycard_1430/keycard_3014] ... blackwood -/X/5D",
     "5S! | keycards2+ queen reply =aces | Two key cards or five, with the queen of trumps\n"
     "5H! | keycards2 reply =aces        | Two key cards or five, without the queen of trumps\n"
     "5H! | reply =aces                  | Two key cards or five, without the queen of trumps\n"},

    {"[keycard_1430/keycard_3014] ... blackwood 5C",
     "5H! | keycards2+ queen reply =aces | Two key cards or five, with the queen of trumps\n"
     "5D! | keycards2 reply =aces        | Two key cards or five, without the queen of trumps\n"
     "5D! | reply =aces                  | Two key cards or five, without the queen of trumps\n"},

    {"[keycard_1430/keycard_3014] ... blackwood 5H",
     "5NT! | keycards2+ queen reply =aces | Two key cards or five, with the queen of trumps\n"
     "5S!  | keycards2 reply =aces        | Two key cards or five, without the queen of trumps\n"
     "5S!  | reply =aces                  | Two key cards or five, without the queen of trumps\n"},

    {"[keycard_1430/keycard_3014] ... blackwood 5S",
     "6C!  | keycards2+ queen reply =aces | Two key cards or five, with the queen of trumps\n"
     "5NT! | keycards2 reply =aces        | Two key cards or five, without the queen of trumps\n"
     "5NT! | reply =aces                  | Two key cards or five, without the queen of trumps\n"},

    {"... askqueen -/X",
     "_x!  | side_suit level5 queen king F =queen         | The queen of trumps, and this king\n"
     "_x!  | side_suit level6 below:T queen king F =queen | The queen of trumps, and this king\n"
     "5NT! | queen F =queen                               | The queen of trumps, and no king to show\n"
     "_T   | =noqueen                                     | No queen of trumps\n"},

    {"[keycard_1430/keycard_3014] ... askkings:NT -/X",
     "6D! | side_kings1 reply =kings | One king outside trumps\n"
     "6H! | side_kings2 reply =kings | Two kings outside trumps\n"
     "6S! | side_kings3 reply =kings | Three kings outside trumps\n"
     "6C! | reply =kings             | No king outside trumps\n"},

    {"[no keycard_1430/keycard_3014] ... blackwood -/X",
     "5C! | aces0 reply =aces | No ace or all four\n"
     "5D! | aces1 reply =aces | One ace\n"
     "5H! | aces2 reply =aces | Two aces\n"
     "5S! | aces3 reply =aces | Three aces\n"
     "5C! | reply =aces       | No ace or all four\n"},

    {"[no keycard_1430/keycard_3014] ... askkings:NT -/X",
     "6C! | kings0 reply =kings | No king or all four\n"
     "6D! | kings1 reply =kings | One king\n"
     "6H! | kings2 reply =kings | Two kings\n"
     "6S! | kings3 reply =kings | Three kings\n"
     "6C! | reply =kings        | No king or all four\n"},

    {"... stopinnotrump -/X",
     "5NT | =signoff | As asked\n"},

    {"... gerber -/X",
     "4D!  | aces0 F =aces | No ace or all four\n"
     "4H!  | aces1 F =aces | One ace\n"
     "4S!  | aces2 F =aces | Two aces\n"
     "4NT! | aces3 F =aces | Three aces\n"
     "4D!  | F =aces       | No ace or all four\n"},

    {"... askkings:C -/X",
     "5D!  | kings0 F =kings | No king or all four\n"
     "5H!  | kings1 F =kings | One king\n"
     "5S!  | kings2 F =kings | Two kings\n"
     "5NT! | kings3 F =kings | Three kings\n"
     "5D!  | F =kings        | No king or all four\n"},

    {"... grandforce -/X",
     "7T | top_honours | Two of the top three honours\n"
     "6T |             | Fewer than two of the top three honours\n"},

    /* A raise past game, with no opponent to outbid, asks about trumps. */
    {"1M - 5M -, 1M - 2M/3M - 5M -",
     "6M | top_honours | Two of the top three honours\n"
     "-  |\n"},

    /* A hand that needs nothing from partner does not let a preempt keep it out of a slam. */
    {"... 3?/4?/5?, ... 3?/4?/5? - -",
     "7y | side_silent new y6+ 19+ tricks13 | Grand slam\n"
     "6y | side_silent new y6+ 19+ tricks12 | Small slam\n"},

    {"strong 3?/4?/5? - -",
     "7y | new y6+ 19+ tricks13 | Grand slam\n"
     "6y | new y6+ 19+ tricks12 | Small slam\n"},

    {"... quantitative -",
     "6M  | M3+ fit8 combined_nt32+ | Accepts\n"
     "6NT | combined_nt32+          | Accepts\n"
     "-   |                         | Declines\n"},

    {"... grandtry -/X",
     "7NT | combined_nt37+ | Accepts\n"
     "6NT |                | Declines\n"},

    /* A hand that is close to a slam shows its cheapest control, and leaves the rest to partner. */
    {"[control_bids] ... 3H/3S -, 1? - jacoby - 3? -, ... splinter -/X",
     "_y! | agreed:T major:T side_suit below_game T2+ combined31-33 control GF =control | Control bid\n"},

    {"[control_bids] ... control -/X",
     "_y! | side_suit below_game T2+ combined30-32 control GF =control | Control bid\n"},

    {0},
};
/* clang-format on */
