/* The answers to Blackwood, Gerber and the other slam tries. Judgement asks, and places the slam.
 */
#include "bots/bridge/bidding/sayc/tables.h"

/* clang-format off */
const sayc_table sayc_slams[] = {
    {"... blackwood -/X",
     "5C! | aces0 F =aces | No ace or all four\n"
     "5C! | aces4 F =aces | No ace or all four\n"
     "5D! | aces1 F =aces | One ace\n"
     "5H! | aces2 F =aces | Two aces\n"
     "5S! | F aces3 =aces | Three aces\n"},

    {"... gerber -/X",
     "4D!  | aces0 F =aces | No ace or all four\n"
     "4D!  | aces4 F =aces | No ace or all four\n"
     "4H!  | aces1 F =aces | One ace\n"
     "4S!  | aces2 F =aces | Two aces\n"
     "4NT! | aces3 F =aces | Three aces\n"},

    {"... blackwood * aces -",
     "5NT! | our_aces4 combined_nt35+ F =askkings | Asks for kings, with all the aces\n"},

    {"... gerber * aces -",
     "5C! | our_aces4 combined_nt35+ F =askkings | Asks for kings, with all the aces\n"},

    {"... blackwood * aces * askkings -/X",
     "6C! | kings0 F =kings | No king or all four\n"
     "6C! | kings4 F =kings | No king or all four\n"
     "6D! | kings1 F =kings | One king\n"
     "6H! | kings2 F =kings | Two kings\n"
     "6S! | kings3 F =kings | Three kings\n"},

    {"... gerber * aces * askkings -/X",
     "5D!  | kings0 F =kings | No king or all four\n"
     "5D!  | kings4 F =kings | No king or all four\n"
     "5H!  | kings1 F =kings | One king\n"
     "5S!  | kings2 F =kings | Two kings\n"
     "5NT! | kings3 F =kings | Three kings\n"},

    {"... askkings * kings -",
     "7NT | our_kings4 | Grand slam\n"
     "6NT |            | Small slam\n"},

    {"... ?x * grandforce -",
     "7x | top_honours | Two of the top three honours\n"
     "6x |             | Fewer than two of the top three honours\n"},

    {"... quantitative -",
     "6NT | combined_nt32+ | Accepts\n"
     "-   |                | Declines\n"},

    {"... grandtry -",
     "7NT | combined_nt37+ | Accepts\n"
     "6NT |                | Declines\n"},

    {0},
};
/* clang-format on */
