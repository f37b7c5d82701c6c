#include "bots/bridge/bidding/sayc/tables.h"

#include <stddef.h>

const sayc_table *const sayc_chapters[] = {
    sayc_notrump_conventions,
    sayc_suit_conventions,
    sayc_off_the_card,
    sayc_openings,
    sayc_notrump,
    sayc_strong_and_weak,
    sayc_responses,
    sayc_competitive_conventions,
    sayc_openers_rebids,
    sayc_responders_rebids,
    sayc_raises,
    sayc_two_over_one,
    sayc_later_rebids,
    sayc_competition,
    sayc_overcalls,
    sayc_advances,
    NULL,
};

const char sayc_before_slam[] =
    "... nt2/nt3 -, ... nt1/nt2 - 4H/4S -, ... reverse/jumpshift/overone -, 1? - 1? -, "
    "1? - 1? - 2NT - 3? -, 1? - overone - 2? -, strong - 2D - 2? -";
