#include "bots/bridge/play/combination.h"

/* The length of the opponents' longer holding, in the likeliest break. */
static int longer_half(int count)
{
    return count == 4 ? 3 : (count + 1) / 2 + (count == 6);
}

play_prospects play_prospects_of(play_combination suit)
{
    int near = count_of(suit.near), far = count_of(suit.far);
    play_prospects found = {.rounds = near > far ? near : far};
    cr_bridge_cards ours = suit.near | suit.far;
    int their_rounds = longer_half(count_of(suit.theirs));
    int lost = 0;
    for (int round = 0; round < found.rounds; round++) {
        if (round < their_rounds && highest_of(suit.theirs) > highest_of(ours)) {
            suit.theirs ^= cr_bridge_only(highest_of(suit.theirs));
            lost++;
        } else {
            found.tricks++;
            found.top += lost == 0;
            found.give_up = lost;
        }
        ours ^= cr_bridge_only(highest_of(ours));
    }
    return found;
}

cr_bridge_card play_finesse_of(play_combination suit)
{
    cr_bridge_cards ours = suit.near | suit.far;
    cr_bridge_cards masters = winners_of(ours, suit.theirs);
    cr_bridge_card card = highest_of(ours & ~masters);
    int top = count_of(masters);
    if (!card || !(masters & suit.far) || top >= play_prospects_of(suit).rounds) return 0;

    cr_bridge_cards run = sequence_of(ours, card, suit.theirs);
    int missing = count_of(above(suit.theirs, card));
    if (missing > 2 || (missing == 2 && count_of(run) < 2)) return 0;
    if (count_of(suit.theirs) <= 2 * top) return 0; /* eight ever, nine never */
    /* To run a lone honour gains nothing if it is covered. */
    return run & suit.far ? lowest_of(run & suit.far) : count_of(run) > 1 ? card : 0;
}
