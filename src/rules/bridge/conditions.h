#ifndef CARDRULES_RULES_BRIDGE_CONDITIONS_H
#define CARDRULES_RULES_BRIDGE_CONDITIONS_H

#include "rules/bridge/practice.h"

static inline bool cr_range_has(cr_range range, int value)
{
    return value >= range.least && value <= range.most;
}

/* Whether a hand's suit lengths are as balanced as wanted: 4333, 4432 or 5332. */
static inline bool cr_balance_fits(cr_balance wanted, const int *lengths)
{
    /* Every other shape has a product below that of 5332. */
    bool is_balanced = lengths[0] * lengths[1] * lengths[2] * lengths[3] >= 5 * 3 * 3 * 2;
    return wanted == CR_ANY_SHAPE || is_balanced == (wanted == CR_BALANCED);
}

#endif
