#include "formats/deal.h"

#include <assert.h>

deal_verdict deal_take_holding(cr_text *text, cr_bridge_deal *deal, cr_seat seat, cr_suit suit)
{
    while (text->size) {
        int rank = cr_rank_from_letter(text->start[0]);
        if (rank)
            cr_text_cut(text, 1);
        else if (cr_text_take(text, "10"))
            rank = 10;
        else
            break;
        cr_bridge_card card = cr_bridge_card_of(suit, rank);
        if (cr_bridge_dealt_cards(deal) & cr_bridge_only(card))
            return (deal_verdict){DEAL_CARD_TWICE, seat, card};
        deal->hands[seat] |= cr_bridge_only(card);
    }
    return (deal_verdict){.fault = DEAL_VALID};
}

deal_verdict deal_check_hands(const cr_bridge_deal *deal, int fewest)
{
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        int count = cr_bridge_count(deal->hands[seat]);
        if (deal->known[seat] && (count < fewest || count > CR_BRIDGE_HAND))
            return (deal_verdict){.fault = DEAL_WRONG_COUNT, .seat = seat};
    }
    return (deal_verdict){.fault = DEAL_VALID};
}

enum { SUITS = 4 };

/* Of five holdings, the one that is only a dot too many: an empty one after a void. Returns -1
 * where there is none, or where two voids apart could each have it. */
static int surplus_holding(const cr_text holdings[SUITS + 1])
{
    int spare = -1;
    for (int i = 1; i <= SUITS; i++) {
        cr_text before = holdings[i - 1];
        if (before.size && cr_suit_from_letter(before.start[0]) != CR_NO_SUIT)
            cr_text_cut(&before, 1);
        if (holdings[i].size || (before.size && !cr_text_is(before, "-"))) continue;
        if (spare >= 0 && spare != i - 1) return -1;
        spare = i;
    }
    return spare;
}

/* Spades, hearts, diamonds and clubs, separated by dots. Some programs write a void as "-". */
static deal_verdict parse_hand(cr_text hand, bool is_loose, cr_bridge_deal *deal, cr_seat seat)
{
    int dots = 0;
    for (size_t i = 0; i < hand.size; i++) dots += hand.start[i] == '.';
    cr_text holdings[SUITS + 1];
    for (int i = 0; i <= SUITS; i++) holdings[i] = cr_text_until(&hand, '.');
    int spare = dots == SUITS - 1 ? SUITS : -1;
    if (is_loose && dots == SUITS) spare = surplus_holding(holdings);
    if (spare < 0) return (deal_verdict){.fault = DEAL_BAD_FORM};
    deal->known[seat] = true;
    for (int i = 0; i < SUITS; i++) {
        cr_suit suit = (cr_suit)(CR_SPADES - i);
        cr_text holding = holdings[i + (i >= spare)];
        if (is_loose && holding.size && cr_suit_from_letter(holding.start[0]) == suit)
            cr_text_cut(&holding, 1);
        if (cr_text_is(holding, "-")) continue;
        deal_verdict verdict = deal_take_holding(&holding, deal, seat, suit);
        if (verdict.fault) return verdict;
        if (holding.size) return (deal_verdict){.fault = DEAL_BAD_RANK, .seat = seat};
    }
    if (is_loose) deal->known[seat] = deal->hands[seat] != 0;
    return (deal_verdict){.fault = DEAL_VALID};
}

static deal_verdict parse_hands(cr_text text, bool is_loose, int fewest, cr_bridge_deal *deal)
{
    const deal_verdict bad_form = {.fault = DEAL_BAD_FORM};
    *deal = (cr_bridge_deal){0};
    cr_seat first = cr_seat_parse(cr_text_trim(cr_text_until(&text, ':')));
    if (first == CR_NO_SEAT) return bad_form;
    for (int i = 0; i < CR_SEATS; i++) {
        cr_text hand = cr_text_word(&text);
        if (cr_text_is(hand, "-")) continue;
        deal_verdict verdict = parse_hand(hand, is_loose, deal, cr_seat_after(first, i));
        if (verdict.fault) return verdict;
    }
    return cr_text_word(&text).size ? bad_form : deal_check_hands(deal, fewest);
}

deal_verdict deal_parse(cr_text text, int fewest, cr_bridge_deal *deal)
{
    return parse_hands(text, false, fewest, deal);
}

deal_verdict deal_parse_loosely(cr_text text, cr_bridge_deal *deal)
{
    return parse_hands(text, true, CR_BRIDGE_HAND, deal);
}

void deal_write_holding(cr_buffer *out, cr_bridge_cards hand, cr_suit suit)
{
    for (int rank = CR_ACE; rank >= 2; rank--) {
        cr_bridge_card card = cr_bridge_card_of(suit, rank);
        if (hand & cr_bridge_only(card)) cr_buffer_add_char(out, cr_bridge_card_name(card)[1]);
    }
}

static void write_hand(cr_buffer *out, cr_bridge_cards hand)
{
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        deal_write_holding(out, hand, (cr_suit)suit);
        if (suit != CR_CLUBS) cr_buffer_add_char(out, '.');
    }
}

void deal_write_from(cr_buffer *out, const cr_bridge_deal *deal, cr_seat first)
{
    cr_buffer_add_string(out, cr_seat_name(first));
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(first, i);
        cr_buffer_add_char(out, i ? ' ' : ':');
        if (deal->known[seat])
            write_hand(out, deal->hands[seat]);
        else
            cr_buffer_add_char(out, '-');
    }
}

void deal_write(cr_buffer *out, const cr_bridge_deal *deal)
{
    deal_write_from(out, deal, CR_NORTH);
}

deal_message deal_describe_fault(deal_verdict verdict, const cr_bridge_deal *deal)
{
    assert(verdict.fault != DEAL_VALID);
    deal_message sentence;
    cr_buffer out = CR_BUFFER_IN(sentence.string);
    const char *seat = cr_seat_full_name(verdict.seat);
    if (verdict.fault == DEAL_BAD_FORM)
        cr_buffer_add_string(
            &out, "a deal is a seat, a colon, and four hands clockwise, each "
                  "spades.hearts.diamonds.clubs or -, as in \"N:AKQ.JT9.876.5432 - - -\"");
    if (verdict.fault == DEAL_BAD_RANK)
        cr_buffer_printf(
            &out, "%s's hand holds something that is no rank; write 2-9, T, J, Q, K or A", seat);
    if (verdict.fault == DEAL_CARD_TWICE)
        cr_buffer_printf(&out, "%s is dealt twice, the second time to %s",
                         cr_bridge_card_name(verdict.card), seat);
    if (verdict.fault == DEAL_WRONG_COUNT)
        cr_buffer_printf(&out, "%s has %d cards, and a whole hand has 13", seat,
                         cr_bridge_count(deal->hands[verdict.seat]));
    assert(!out.error);
    cr_buffer_string(&out);
    return sentence;
}
