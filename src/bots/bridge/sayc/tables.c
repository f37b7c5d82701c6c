#include "bots/bridge/sayc/tables.h"

#include <stddef.h>

const sayc_table *const sayc_chapters[] = {
    sayc_openings,        sayc_notrump,
    sayc_strong_and_weak, sayc_responses,
    sayc_openers_rebids,  sayc_responders_rebids,
    sayc_competition,     sayc_overcalls,
    sayc_advances,        NULL,
};
