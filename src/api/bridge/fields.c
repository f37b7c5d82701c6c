#include "api/bridge/fields.h"

#include "formats/deal.h"

cr_seat bridge_read_seat(api_value value, cr_seat absent)
{
    const char *expected = "a seat: N, E, S or W";
    if (!api_present(value)) return absent;
    cr_seat seat = cr_seat_parse(api_string(value, expected));
    if (seat != CR_NO_SEAT) return seat;
    api_fail_expected(value, expected);
    return absent;
}

cr_vulnerability bridge_read_vulnerability(api_value value, cr_vulnerability absent)
{
    const char *expected = "one of none, NS, EW, both";
    cr_vulnerability vulnerability = absent;
    if (api_present(value) && !cr_vulnerability_parse(api_string(value, expected), &vulnerability))
        api_fail_expected(value, expected);
    return vulnerability;
}

cr_bridge_contract bridge_read_contract(api_value object)
{
    const char *expected = "a contract such as 4S, 3NTX, 7CXX or Pass";
    api_value name = api_required(api_field(object, "contract"));
    cr_bridge_contract contract = {.declarer = CR_NO_SEAT};
    if (!cr_bridge_contract_parse(api_string(name, expected), &contract))
        api_fail_expected(name, expected);
    if (contract.bid != CR_CALL_PASS)
        contract.declarer = bridge_read_seat(api_required(api_field(object, "declarer")), CR_NORTH);
    return contract;
}

static bool parse_suits(cr_text text, cr_suit suits[4])
{
    unsigned seen = 0;
    for (size_t i = 0; i < 4 && text.size == 4; i++) {
        suits[i] = cr_suit_from_letter(text.start[i]);
        seen |= 1U << suits[i];
    }
    return seen == 15;
}

cr_bridge_order bridge_read_order(api_value body)
{
    const char *expected = "the letters C, D, H and S in any order, such as \"SHDC\"";
    cr_bridge_order order = {.suits = {CR_CLUBS, CR_DIAMONDS, CR_SPADES, CR_HEARTS}};
    order.descending =
        api_choice(api_option(body, "rank_order"), NAMES("ascending", "descending"), 0);
    api_value suits = api_option(body, "suit_order");
    cr_bridge_order given = order;
    if (!api_present(suits) || parse_suits(api_string(suits, expected), given.suits)) return given;
    api_fail_expected(suits, expected);
    return order;
}

static cr_bridge_deal read_deal_string(api_value pbn, int fewest)
{
    static const api_code codes[] = {
        [DEAL_BAD_FORM] = API_INVALID_VALUE,
        [DEAL_BAD_RANK] = API_INVALID_CARD,
        [DEAL_CARD_TWICE] = API_DUPLICATE_CARD,
        [DEAL_WRONG_COUNT] = API_WRONG_CARD_COUNT,
    };
    cr_bridge_deal deal;
    deal_verdict verdict = deal_parse(api_string(pbn, "a PBN deal string"), fewest, &deal);
    if (verdict.fault)
        api_fail(pbn, codes[verdict.fault], "%s", deal_describe_fault(verdict, &deal).string);
    return deal;
}

static void read_hand(api_value list, cr_seat seat, int fewest, cr_bridge_deal *deal)
{
    api_card cards[CR_BRIDGE_HAND];
    int count = api_cards(list, CR_BRIDGE, fewest, CR_BRIDGE_HAND, cards);
    deal->known[seat] = true;
    for (int i = 0; i < count; i++) {
        deal_verdict twice = {DEAL_CARD_TWICE, seat, bridge_card(&cards[i])};
        if (cr_bridge_dealt_cards(deal) & cr_bridge_only(twice.card))
            api_fail(api_card_place(list, &cards[i]), API_DUPLICATE_CARD, "%s",
                     deal_describe_fault(twice, deal).string);
        deal->hands[seat] |= cr_bridge_only(twice.card);
    }
}

cr_bridge_deal bridge_read_hands(api_value body, int fewest)
{
    api_value hands = api_field(body, "hands");
    api_value pbn = api_field(body, "pbn");
    api_exclude(pbn, hands);
    if (api_present(pbn)) return read_deal_string(pbn, fewest);

    if (!cJSON_IsObject(hands.json))
        api_fail_expected(hands, "an object with a hand for each seat");
    cr_bridge_deal deal = {0};
    bool named[CR_SEATS] = {0};
    API_EACH (hand, hands) {
        cr_seat seat = cr_seat_parse(cr_text_of(hand.name));
        if (seat == CR_NO_SEAT) {
            api_fail(hand, API_UNKNOWN_FIELD, "there is no seat %s; the seats are N, E, S, W",
                     CR_QUOTE(cr_text_of(hand.name)));
            break;
        }
        if (named[seat])
            api_fail(hand, API_INVALID_VALUE, "%s's hand is given twice; send it once",
                     cr_seat_full_name(seat));
        named[seat] = true;
        if (!cJSON_IsNull(hand.json)) read_hand(hand, seat, fewest, &deal);
    }
    return deal;
}

api_value bridge_hands_field(api_value body)
{
    api_value pbn = api_field(body, "pbn");
    return api_present(pbn) ? pbn : api_field(body, "hands");
}

bool bridge_require_all_hands(api_value body, const cr_bridge_deal *deal)
{
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        if (!deal->known[seat])
            api_fail(bridge_hands_field(body), API_MISSING_FIELD,
                     "%s's hand is unknown; double dummy needs all four, in \"hands\" or \"pbn\"",
                     cr_seat_full_name(seat));
    return !api_failed(body.call);
}

bool bridge_check_answered(api_call *call, dd_status status)
{
    if (status == DD_STOPPED)
        api_fail(api_whole(call), API_TOO_HARD,
                 "the solver ran out of time on this deal, which needs a longer limit%s",
                 api_hint_for(call, API_HINT_OUT_OF_TIME));
    if (status == DD_NO_MEMORY) api_fail_for_memory(call);
    return status == DD_ANSWERED;
}

void bridge_put_cards(api_node parent, const char *key, const cr_bridge_card *cards, int count)
{
    const size_t letters = 2;
    cr_buffer *list = api_name_list_open(parent.call);
    for (int i = 0; i < count; i++)
        api_name_list_add(list, (cr_text){cr_bridge_card_name(cards[i]), letters});
    api_put_name_list(parent, key, list);
}

void bridge_put_sorted(api_node parent, const char *key, cr_bridge_cards cards,
                       cr_bridge_order order)
{
    cr_bridge_card sorted[CR_BRIDGE_DECK];
    bridge_put_cards(parent, key, sorted, cr_bridge_sort(cards, order, sorted));
}

void bridge_put_auction(api_node parent, const cr_bridge_call *calls, int count)
{
    api_node list = api_put_array(parent, "auction");
    for (int i = 0; i < count; i++) api_put_string(list, NULL, cr_bridge_call_name(calls[i]));
}

void bridge_put_sides(api_node parent, const char *key, int north_south, int east_west)
{
    api_node sides = api_put_object(parent, key);
    api_put_integer(sides, "NS", north_south);
    api_put_integer(sides, "EW", east_west);
}
