#include "api/bridge/ending.h"

static void refuse_fields_of_a_whole_board(api_value body)
{
    for (api_names name = NAMES("auction", "contract", "declarer", "claim"); *name; name++)
        if (api_present(api_field(body, *name)))
            api_fail(api_field(body, *name), API_INVALID_VALUE,
                     "an ending has no \"%s\"; leave out either that, or \"leader\" and \"strain\"",
                     *name);
}

static cr_suit read_strain(api_value value)
{
    const char *expected = "a strain: C, D, H, S or NT";
    cr_text name = api_string(value, expected);
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
        if (cr_text_is(name, cr_bridge_strain_name(strain))) return strain;
    /* A bid may be written "3N", too. */
    if (!cr_text_is(name, "N")) api_fail_expected(value, expected);
    return CR_NO_SUIT;
}

static cr_bridge_deal read_equal_hands(api_value body)
{
    cr_bridge_deal deal = bridge_read_hands(body, 0);
    /* Only three whole hands tell what the fourth holds. */
    if (cr_bridge_count(cr_bridge_dealt_cards(&deal)) == CR_BRIDGE_DECK - CR_BRIDGE_HAND)
        cr_bridge_imply_fourth_hand(&deal);
    if (!bridge_require_all_hands(body, &deal)) return deal;

    int counts[CR_SEATS];
    bool are_equal = true;
    for (int seat = 0; seat < CR_SEATS; seat++) {
        counts[seat] = cr_bridge_count(deal.hands[seat]);
        are_equal &= counts[seat] == counts[0];
    }
    if (!are_equal)
        api_fail(bridge_hands_field(body), API_WRONG_CARD_COUNT,
                 "the hands of an ending need equal numbers of cards, but North has %d, East %d, "
                 "South %d and West %d; send them as they were before the first card of \"play\"",
                 counts[CR_NORTH], counts[CR_EAST], counts[CR_SOUTH], counts[CR_WEST]);
    else if (!counts[0])
        api_fail(bridge_hands_field(body), API_INVALID_VALUE,
                 "no card is left; give each hand from 1 to 13");
    return deal;
}

void bridge_read_ending(api_value body, cr_bridge_round *round)
{
    refuse_fields_of_a_whole_board(body);
    for (api_names name = NAMES("leader", "strain"); *name; name++)
        if (!api_present(api_field(body, *name)))
            api_fail(api_field(body, *name), API_MISSING_FIELD,
                     "an ending needs both \"leader\" and \"strain\"; add \"%s\"", *name);
    cr_seat leader = bridge_read_seat(api_field(body, "leader"), CR_NORTH);
    cr_suit strain = read_strain(api_field(body, "strain"));
    cr_bridge_deal deal = read_equal_hands(body);
    if (!api_failed(body.call)) cr_bridge_start_ending(round, deal, strain, leader);
}
