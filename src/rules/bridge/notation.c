/* How seats, cards, calls and contracts are written and read. */
#include "rules/bridge/bridge.h"

const char *cr_seat_name(cr_seat seat)
{
    static const char *const names[] = {"N", "E", "S", "W", NULL};
    return names[seat];
}

const char *cr_seat_full_name(cr_seat seat)
{
    static const char *const names[] = {"North", "East", "South", "West", NULL};
    return names[seat];
}

cr_seat cr_seat_parse(cr_text text)
{
    cr_seat seat = CR_NORTH;
    while (seat < CR_NO_SEAT && !cr_text_is(text, cr_seat_name(seat)) &&
           !cr_text_is(text, cr_seat_full_name(seat)))
        seat++;
    return seat;
}

// clang-format off
#define LANE(suit) "", "", suit "2", suit "3", suit "4", suit "5", suit "6", suit "7", suit "8", \
                   suit "9", suit "T", suit "J", suit "Q", suit "K", suit "A", ""
#define LEVEL(level, tail) level "C" tail, level "D" tail, level "H" tail, level "S" tail, \
                           level "NT" tail
#define CALLS(tail) {"Pass", "X", "XX", LEVEL("1", tail), LEVEL("2", tail), LEVEL("3", tail), \
                     LEVEL("4", tail), LEVEL("5", tail), LEVEL("6", tail), LEVEL("7", tail)}
// clang-format on

const char *cr_bridge_card_name(cr_bridge_card card)
{
    static const char names[64][3] = {LANE("C"), LANE("D"), LANE("H"), LANE("S")};
    return names[card];
}

const char *cr_bridge_strain_name(cr_suit strain)
{
    static const char *const names[] = {"C", "D", "H", "S", "NT"};
    return names[strain];
}

const char *cr_bridge_contract_name(cr_bridge_contract contract)
{
    static const char names[3][CR_BRIDGE_CALLS][6] = {CALLS(""), CALLS("X"), CALLS("XX")};
    return names[contract.doubles][contract.bid];
}

const char *cr_bridge_call_name(cr_bridge_call call)
{
    return cr_bridge_contract_name((cr_bridge_contract){.bid = call});
}

static const char *const vulnerability_spellings[4][3] = {
    {"none", "love", "-"}, {"NS", "N-S", "N/S"}, {"EW", "E-W", "E/W"}, {"both", "all", NULL}};

const char *cr_vulnerability_name(cr_vulnerability vulnerability)
{
    return vulnerability_spellings[vulnerability][0];
}

bool cr_vulnerability_parse(cr_text text, cr_vulnerability *vulnerability)
{
    for (cr_vulnerability each = CR_NONE_VULNERABLE; each <= CR_BOTH_VULNERABLE; each++) {
        for (int i = 0; i < 3 && vulnerability_spellings[each][i]; i++) {
            if (!cr_text_is(text, vulnerability_spellings[each][i])) continue;
            *vulnerability = each;
            return true;
        }
    }
    return false;
}

bool cr_bridge_take_bid(cr_text *text, cr_bridge_call *bid)
{
    if (text->size < 2 || text->start[0] < '1' || text->start[0] > '7') return false;
    cr_suit strain = cr_suit_from_letter(text->start[1]);
    if (strain == CR_NO_SUIT && cr_upper(text->start[1]) != 'N') return false;
    *bid = cr_bridge_bid(text->start[0] - '0', strain);
    cr_text_cut(text, 2);
    if (strain == CR_NO_SUIT) cr_text_take(text, "T");
    return true;
}

bool cr_bridge_call_parse(cr_text text, cr_bridge_call *call)
{
    if (cr_bridge_take_bid(&text, call)) return text.size == 0;
    for (*call = CR_CALL_PASS; *call < CR_FIRST_BID; ++*call)
        if (cr_text_is(text, cr_bridge_call_name(*call))) return true;
    *call = CR_CALL_PASS;
    return cr_text_is(text, "P");
}

bool cr_bridge_contract_parse(cr_text text, cr_bridge_contract *contract)
{
    contract->bid = CR_CALL_PASS;
    contract->doubles = 0;
    if (!cr_bridge_take_bid(&text, &contract->bid)) return cr_text_is(text, "Pass");
    text = cr_text_trim(text);
    while (contract->doubles < 2 && cr_text_take(&text, "X")) contract->doubles++;
    return text.size == 0;
}
