#include "bots/bridge/play/opening_lead.h"

/* A suit's honours and nine, as bits. */
enum { NINE = 1, TEN = 2, JACK = 4, QUEEN = 8, KING = 16, ACE = 32 };

static unsigned honour_bits(cr_bridge_cards holding)
{
    return (unsigned)(holding >> (16 * cr_bridge_suit(highest_of(holding)) + 9)) & 63;
}

static bool has_all(unsigned tops, unsigned wanted)
{
    return (tops & wanted) == wanted;
}

/* The higher of the first two touching honours, or of the ten and nine; 0 if there are none. */
static cr_bridge_card head_of_sequence(cr_bridge_cards holding)
{
    cr_bridge_card head = highest_of(holding & holding << 1);
    return is_honour(head) ? head : 0;
}

/* Whether a third card backs the two that touch, as in KQJ, KQT and KJT. */
static bool is_backed(cr_bridge_cards holding, cr_bridge_card head)
{
    return count_of(holding >> (head - 3) & 3) || above(holding, head);
}

cr_bridge_card play_standard_lead(cr_bridge_cards holding, bool is_suit_contract)
{
    int length = count_of(holding);
    cr_bridge_card top = highest_of(holding);
    if (length <= 2 || (is_suit_contract && cr_bridge_rank(top) == CR_ACE)) return top;
    cr_bridge_card head = head_of_sequence(holding);
    if (head && (is_suit_contract || length == 3 || is_backed(holding, head))) return head;
    if (length == 3 && !is_suit_contract && !is_honour(top)) return top;
    while (count_of(holding) > 4) holding &= holding - 1;
    return lowest_of(holding);
}

static int score_of_honours(cr_bridge_cards holding, bool is_suit)
{
    unsigned tops = honour_bits(holding);
    int score = 0;
    if (has_all(tops, ACE | KING)) {
        score += is_suit ? 30 : 8;
    } else if (tops & ACE) {
        score -= is_suit ? 10 : 8;
    } else if (has_all(tops, KING | QUEEN)) {
        score += is_suit ? 14 : 0;
    } else if (tops & KING) {
        score -= is_suit ? 12 : 8;
    } else if (has_all(tops, QUEEN | JACK)) {
        score += is_suit ? 6 : 2;
    } else if (tops & QUEEN) {
        score -= is_suit ? 8 : 6;
    } else if (has_all(tops, JACK | TEN)) {
        score += 4;
    } else if (tops & JACK) {
        score -= 4;
    }
    cr_bridge_card head = head_of_sequence(holding);
    if (head && head == highest_of(holding) && is_backed(holding, head)) score += is_suit ? 6 : 16;
    bool has_tenace = (tops & (ACE | KING | QUEEN)) == (ACE | QUEEN) ||
                      (tops & (ACE | KING | QUEEN | JACK)) == (KING | JACK);
    if (has_tenace) score -= 4;
    return score;
}

static int score_of_length(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    int length = count_of(in_suit(hand, suit));
    int score = 0;
    if (at->trumps == CR_NO_SUIT) {
        bool has_entries = cr_bridge_high_card_points(hand) >= 7;
        if (length == 1) score -= 6;
        if (length == 2) score -= 2;
        if (length == 4) score += 1;
        if (length >= 5) score += has_entries ? 10 : 4;
        if (suit >= CR_HEARTS) score += 3;
    } else if (suit == at->trumps) {
        score -= length == 1 ? 6 : 3;
    } else if (in_suit(hand, at->trumps)) {
        if (length == 1) score += 16;
        if (length == 2) score += 4;
    }
    return score;
}

static int score_of_auction(const play_position *at, cr_suit suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    cr_seat declarer = at->round->contract.declarer;
    int score = 0;
    if (suit == at->trumps) return score;
    int partners = (uint8_t)at->auction.shown[cr_seat_after(declarer, 3)].suits[suit].least;
    if (partners >= 3) score += is_suit ? 4 : 6;
    if (partners >= 5) score += is_suit ? 8 : 14;
    if (at->auction.shown[declarer].suits[suit].least >= 4) score -= is_suit ? 8 : 10;
    if (at->auction.shown[cr_seat_after(declarer, 2)].suits[suit].least >= 4)
        score -= is_suit ? 4 : 6;
    return score;
}

play_plan play_plan_opening_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    cr_bridge_cards holding = in_suit(hand, suit);
    int score = score_of_honours(holding, is_suit) + score_of_length(at, hand, suit) +
                score_of_auction(at, suit);
    /* Against a high contract there may be no second chance to cash an ace. */
    bool is_high = is_suit && cr_bridge_level(at->round->contract.bid) >= 5;
    if (is_high && suit != at->trumps && honour_bits(holding) & ACE) score += 14;
    return (play_plan){play_standard_lead(holding, is_suit), score};
}
