/* Finding conditions that cannot be met, by letting each range narrow the others. */
#include "rules/bridge/conditions.h"

enum { MOST_POINTS_IN_A_HAND = 37, NARROWING_ROUNDS = 4 };

static int total_of(int measure)
{
    return measure == CR_POINTS ? CR_ALL_POINTS : CR_BRIDGE_HAND;
}

cr_conditions cr_conditions_any(void)
{
    cr_conditions conditions = {0};
    for (int measure = 0; measure < CR_MEASURES; measure++)
        for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
            conditions.seats[seat][measure].most =
                conditions.sides[cr_side_of(seat)][measure].most = total_of(measure);
    return conditions;
}

/* Intersects a range with new bounds. False where that leaves it empty. */
static bool narrow(cr_range *range, int least, int most)
{
    if (range->least < least) range->least = least;
    if (range->most > most) range->most = most;
    return range->least <= range->most;
}

static bool narrow_sum(cr_range *a, cr_range *b, cr_range *sum)
{
    return narrow(sum, a->least + b->least, a->most + b->most) &&
           narrow(a, sum->least - b->most, sum->most - b->least) &&
           narrow(b, sum->least - a->most, sum->most - a->least);
}

static bool narrow_to_holdings(cr_range *ranges, cr_bridge_cards holds)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (!narrow(&ranges[suit], cr_bridge_count(holds & cr_bridge_whole_suit(suit)),
                    CR_BRIDGE_HAND))
            return false;
    return narrow(&ranges[CR_POINTS], cr_bridge_high_card_points(holds), MOST_POINTS_IN_A_HAND);
}

/* Narrows the suit lengths to those that some shape of 13 cards has. */
static bool narrow_to_shapes(cr_range *ranges, cr_balance balance)
{
    cr_range found[CR_NO_SUIT] = {
        {CR_BRIDGE_HAND, 0}, {CR_BRIDGE_HAND, 0}, {CR_BRIDGE_HAND, 0}, {CR_BRIDGE_HAND, 0}};
    int lengths[CR_NO_SUIT];
    for (lengths[0] = ranges[0].least; lengths[0] <= ranges[0].most; lengths[0]++)
        for (lengths[1] = ranges[1].least; lengths[1] <= ranges[1].most; lengths[1]++)
            for (lengths[2] = ranges[2].least; lengths[2] <= ranges[2].most; lengths[2]++) {
                lengths[3] = CR_BRIDGE_HAND - lengths[0] - lengths[1] - lengths[2];
                if (!cr_range_has(ranges[3], lengths[3]) || !cr_balance_fits(balance, lengths))
                    continue;
                for (int suit = 0; suit < CR_NO_SUIT; suit++) {
                    if (lengths[suit] < found[suit].least) found[suit].least = lengths[suit];
                    if (lengths[suit] > found[suit].most) found[suit].most = lengths[suit];
                }
            }
    memcpy(ranges, found, sizeof found);
    return found[0].least <= found[0].most;
}

static bool narrow_once(cr_conditions *known)
{
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        if (!narrow_to_holdings(known->seats[seat], known->holds[seat]) ||
            !narrow_to_shapes(known->seats[seat], known->balance[seat]))
            return false;
    for (int measure = 0; measure < CR_MEASURES; measure++) {
        for (int side = 0; side < 2; side++)
            if (!narrow_sum(&known->seats[side][measure], &known->seats[side + 2][measure],
                            &known->sides[side][measure]))
                return false;
        cr_range total = {total_of(measure), total_of(measure)};
        if (!narrow_sum(&known->sides[0][measure], &known->sides[1][measure], &total)) return false;
    }
    return true;
}

bool cr_conditions_conflict(const cr_conditions *conditions)
{
    cr_conditions known = *conditions;
    for (int round = 0; round < NARROWING_ROUNDS; round++)
        if (!narrow_once(&known)) return true;
    return false;
}
