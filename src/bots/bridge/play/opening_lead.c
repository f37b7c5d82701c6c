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

/* The tricks that a holding can expect from the top, before anybody ruffs. */
static int top_tricks(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    cr_bridge_cards holding = in_suit(hand, suit);
    int top = count_of(winners_of(holding, CR_BRIDGE_ALL_CARDS & ~hand));
    if (at->trumps == CR_NO_SUIT || suit == at->trumps) return top;
    int rounds = count_of(holding) <= 6 ? 2 : 1;
    return top < rounds ? top : rounds;
}

static int all_top_tricks(const play_position *at, cr_bridge_cards hand)
{
    int tricks = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) tricks += top_tricks(at, hand, suit);
    return tricks;
}

/* The ace, or a guarded king, queen or jack. */
static bool may_win_a_trump(const play_position *at, cr_bridge_cards hand)
{
    cr_bridge_cards trumps = in_suit(hand, at->trumps);
    int higher = CR_ACE - cr_bridge_rank(highest_of(trumps));
    return trumps && higher <= 3 && count_of(trumps) > higher;
}

/* Against 6NT or a grand slam, give nothing away: lead from a sequence or from small cards. */
static int score_of_passive_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    cr_bridge_cards holding = in_suit(hand, suit);
    cr_bridge_card top = highest_of(holding);
    bool is_sequence = is_honour(top) && head_of_sequence(holding) == top;
    if (is_sequence && is_backed(holding, top)) return 20;
    /* The king sets up the queen, and an ace gets in to cash it. */
    if (is_sequence && cr_bridge_rank(top) == CR_KING) return all_top_tricks(at, hand) ? 30 : 4;
    if (cr_bridge_rank(top) >= CR_JACK) return is_sequence ? -2 : -16;
    if (count_of(holding) == 1) return suit == at->trumps ? -8 : 0; /* it may expose partner */
    return (suit == at->trumps ? 16 : 8) - (is_honour(top) && !is_sequence ? 4 : 0);
}

/* Against six of a suit, attack: a second trick must be set up before declarer's discards. */
static int score_of_attacking_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    cr_bridge_cards holding = in_suit(hand, suit);
    unsigned tops = honour_bits(holding);
    int score = score_of_honours(holding, true) + score_of_length(at, hand, suit);
    if (suit == at->trumps) return score - 10;
    bool has_trick = all_top_tricks(at, hand) > 0;
    if (tops & ACE) return score + (may_win_a_trump(at, hand) ? 36 : 14);
    if (has_all(tops, KING | QUEEN)) return score + (has_trick ? 16 : 4);
    /* With an ace here, partner has none with which to give a ruff, unless it is the trump ace. */
    if (count_of(holding) == 1 && has_trick && !top_tricks(at, hand, at->trumps)) return score - 14;
    return tops & (KING | QUEEN) ? score + 6 : score;
}

/* Partner's double of a slam that was not bid as a sacrifice is Lightner's. */
static bool asks_for_unusual_lead(const play_position *at)
{
    const cr_bridge_round *round = at->round;
    cr_seat partner = cr_seat_after(round->contract.declarer, 3), doubler = CR_NO_SEAT;
    if (!round->contract.doubles) return false;
    for (int i = 0; i < round->call_count; i++) {
        cr_seat seat = cr_seat_after(round->dealer, i);
        if (cr_side_of(seat) == cr_side_of(partner) && bid_is_game(round->calls[i])) return false;
        if (round->calls[i] == CR_CALL_DOUBLE) doubler = seat;
    }
    return doubler == partner;
}

/* Dummy's side suit, or else a long one that partner may ruff; not a trump, nor partner's suit. */
static int score_of_unusual_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    cr_seat declarer = at->round->contract.declarer;
    const bid_ranges *shown = at->auction.shown;
    if (suit == at->trumps || shown[cr_seat_after(declarer, 3)].suits[suit].least >= 4) return -20;
    bool is_dummys = at->auction.players[cr_seat_after(declarer, 2)].suits >> suit & 1;
    return (is_dummys ? 20 : 0) + 2 * count_of(in_suit(hand, suit));
}

static play_plan plan_against_slam(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    /* There is no time to set up a long suit, so even at no trumps two honours are a sequence. */
    cr_bridge_cards holding = in_suit(hand, suit);
    cr_bridge_card top = highest_of(holding);
    bool is_suit = at->trumps != CR_NO_SUIT;
    cr_bridge_card card =
        head_of_sequence(holding) == top ? top : play_standard_lead(holding, is_suit);
    if (asks_for_unusual_lead(at)) return (play_plan){card, score_of_unusual_lead(at, hand, suit)};
    int score = is_suit && cr_bridge_level(at->round->contract.bid) == 6
                    ? score_of_attacking_lead(at, hand, suit)
                    : score_of_passive_lead(at, hand, suit);
    return (play_plan){card, score + score_of_auction(at, suit)};
}

play_plan play_plan_opening_lead(const play_position *at, cr_bridge_cards hand, cr_suit suit)
{
    enum { CASH_OUT = 100 };
    bool is_suit = at->trumps != CR_NO_SUIT;
    int level = cr_bridge_level(at->round->contract.bid);
    cr_bridge_cards holding = in_suit(hand, suit);
    bool has_side_ace = suit != at->trumps && honour_bits(holding) & ACE;
    /* Of two suits that may be cashed, the shorter is less likely to be ruffed. */
    if (has_side_ace && all_top_tricks(at, hand) >= play_tricks_to_set(at->round))
        return (play_plan){highest_of(holding),
                           CASH_OUT + 4 * top_tricks(at, hand, suit) - count_of(holding)};
    if (level >= 6) return plan_against_slam(at, hand, suit);

    int score = score_of_honours(holding, is_suit) + score_of_length(at, hand, suit) +
                score_of_auction(at, suit);
    /* Against a high contract there may be no second chance to cash an ace. */
    if (is_suit && level == 5 && has_side_ace) score += 14;
    return (play_plan){play_standard_lead(holding, is_suit), score};
}
