#include "bots/bridge/meaning.h"

void bid_describe(const bid_meaning *meaning, cr_buffer *text)
{
    cr_buffer_add_string(text, meaning->text);
}

bid_ranges bid_any_hand(void)
{
    bid_range any = {0, CR_BRIDGE_HAND};
    return (bid_ranges){{0, BID_MOST_POINTS}, {any, any, any, any}};
}

static bool has(bid_range range, int value)
{
    return range.least <= value && value <= range.most;
}

bool bid_ranges_fit(const bid_ranges *ranges, cr_bridge_cards hand)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (!has(ranges->suits[suit], cr_bridge_count(hand & cr_bridge_whole_suit(suit))))
            return false;
    return has(ranges->hcp, cr_bridge_high_card_points(hand));
}
