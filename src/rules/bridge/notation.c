/* How seats, cards, calls, contracts and deals are written and read. */
#include "cardrules/bridge.h"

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

cr_deal_verdict cr_bridge_take_holding(cr_text *text, cr_bridge_deal *deal, cr_seat seat,
                                       cr_suit suit)
{
    cr_bridge_cards *hands = deal->hands;
    while (text->size) {
        int rank = cr_rank_from_letter(text->start[0]);
        if (rank)
            cr_text_cut(text, 1);
        else if (cr_text_take(text, "10"))
            rank = 10;
        else
            break;
        cr_bridge_card card = cr_bridge_card_of(suit, rank);
        if ((hands[0] | hands[1] | hands[2] | hands[3]) & cr_bridge_only(card))
            return (cr_deal_verdict){CR_DEAL_CARD_TWICE, seat, card};
        hands[seat] |= cr_bridge_only(card);
    }
    return (cr_deal_verdict){.fault = CR_DEAL_SOUND};
}

cr_deal_verdict cr_bridge_check_hands(const cr_bridge_deal *deal, int fewest)
{
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        int count = cr_bridge_count(deal->hands[seat]);
        if (deal->known[seat] && (count < fewest || count > CR_BRIDGE_HAND))
            return (cr_deal_verdict){.fault = CR_DEAL_WRONG_COUNT, .seat = seat};
    }
    return (cr_deal_verdict){.fault = CR_DEAL_SOUND};
}

/* Spades, hearts, diamonds and clubs, parted by dots. Some programs write a void as "-". */
static cr_deal_verdict parse_hand(cr_text hand, cr_bridge_deal *deal, cr_seat seat)
{
    int dots = 0;
    for (size_t i = 0; i < hand.size; i++) dots += hand.start[i] == '.';
    if (dots != 3) return (cr_deal_verdict){.fault = CR_DEAL_BAD_FORM};
    deal->known[seat] = true;
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        cr_text holding = cr_text_until(&hand, '.');
        if (cr_text_is(holding, "-")) continue;
        cr_deal_verdict verdict = cr_bridge_take_holding(&holding, deal, seat, (cr_suit)suit);
        if (verdict.fault) return verdict;
        if (holding.size) return (cr_deal_verdict){.fault = CR_DEAL_BAD_RANK, .seat = seat};
    }
    return (cr_deal_verdict){.fault = CR_DEAL_SOUND};
}

cr_deal_verdict cr_bridge_deal_parse(cr_text text, int fewest, cr_bridge_deal *deal)
{
    const cr_deal_verdict bad_form = {.fault = CR_DEAL_BAD_FORM};
    *deal = (cr_bridge_deal){0};
    cr_seat first = cr_seat_parse(cr_text_trim(cr_text_until(&text, ':')));
    if (first == CR_NO_SEAT) return bad_form;
    for (int i = 0; i < CR_SEATS; i++) {
        cr_text hand = cr_text_word(&text);
        if (cr_text_is(hand, "-")) continue;
        cr_deal_verdict verdict = parse_hand(hand, deal, cr_seat_after(first, i));
        if (verdict.fault) return verdict;
    }
    return cr_text_word(&text).size ? bad_form : cr_bridge_check_hands(deal, fewest);
}

static char *write_hand(char *out, cr_bridge_cards hand)
{
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        for (int rank = CR_ACE; rank >= 2; rank--) {
            cr_bridge_card card = cr_bridge_card_of((cr_suit)suit, rank);
            if (hand & cr_bridge_only(card)) *out++ = cr_bridge_card_name(card)[1];
        }
        if (suit != CR_CLUBS) *out++ = '.';
    }
    return out;
}

void cr_bridge_deal_string(const cr_bridge_deal *deal, char string[CR_DEAL_STRING_SIZE])
{
    char *out = string;
    *out++ = 'N';
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        *out++ = seat == CR_NORTH ? ':' : ' ';
        if (deal->known[seat])
            out = write_hand(out, deal->hands[seat]);
        else
            *out++ = '-';
    }
    *out = '\0';
}
