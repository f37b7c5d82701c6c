#include "bots/bridge/bidding/system/valuation.h"

/* In quarters of a point. */
enum {
    VOID_STRENGTH = 15,
    SINGLETON_STRENGTH = 8,
    DOUBLETON_STRENGTH = 3,
    TRUMP_STRENGTH = 5,       /* of each trump more or less than four */
    LONG_CARD_STRENGTH = 2,   /* in notrump, of each card after a suit's fourth */
    THEIR_TRUMP_STRENGTH = 5, /* in defence, of each trump more or less than two */
    RUFFED_HONOURS = 5,       /* in defence, the cost of each card after a side suit's fifth */
};

static int long_cards(const uint8_t lengths[4])
{
    int cards = 0;
    for (int suit = 0; suit < 4; suit++) cards += lengths[suit] > 4 ? lengths[suit] - 4 : 0;
    return cards;
}

/* What a side suit is worth, by its length. */
typedef uint8_t shortness[CR_BRIDGE_HAND + 1];
static const shortness with_three_trumps = {3, 2, 1}, with_four_trumps = {5, 3, 1},
                       in_judgement = {VOID_STRENGTH, SINGLETON_STRENGTH, DOUBLETON_STRENGTH};

static int short_suits(const uint8_t lengths[4], cr_suit trumps, const shortness credits)
{
    return credits[lengths[0]] + credits[lengths[1]] + credits[lengths[2]] + credits[lengths[3]] -
           credits[lengths[trumps]];
}

static int two_longest(const uint8_t lengths[4])
{
    int first = 0;
    int second = 0;
    for (int suit = 0; suit < 4; suit++) {
        int shorter = lengths[suit] < first ? lengths[suit] : first;
        second = shorter > second ? shorter : second;
        first = lengths[suit] > first ? lengths[suit] : first;
    }
    return first + second;
}

int bid_suit_strength(cr_suit suit, int length, cr_suit strain)
{
    if (strain == CR_NO_SUIT) return LONG_CARD_STRENGTH * (length > 4 ? length - 4 : 0);
    return suit == strain ? TRUMP_STRENGTH * (length - 4) : in_judgement[length];
}

static inline int shape_strength(const uint8_t lengths[4], cr_suit strain)
{
    int credit = 0;
#pragma GCC unroll 4
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        credit += bid_suit_strength(suit, lengths[suit], strain);
    return credit < BID_MAX_SHAPE_STRENGTH ? credit : BID_MAX_SHAPE_STRENGTH;
}

static int shape_defence(const uint8_t lengths[4], cr_suit trumps)
{
    int credit = THEIR_TRUMP_STRENGTH * (lengths[trumps] - 2);
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (suit != trumps && lengths[suit] > 5) credit -= RUFFED_HONOURS * (lengths[suit] - 5);
    return credit;
}

int bid_shape_credit(const uint8_t lengths[4], bid_count count, cr_suit strain)
{
    switch (count) {
    case BID_LENGTH_POINTS: return BID_UNIT * long_cards(lengths);
    case BID_DUMMY_POINTS:
        return BID_UNIT * short_suits(lengths, strain,
                                      lengths[strain] >= 4 ? with_four_trumps : with_three_trumps);
    case BID_TWO_LONGEST: return BID_UNIT * two_longest(lengths);
    case BID_SUIT_LENGTH: return BID_UNIT * lengths[strain];
    case BID_STRENGTH: return shape_strength(lengths, strain);
    case BID_DEFENCE: return strain == CR_NO_SUIT ? 0 : shape_defence(lengths, strain);
    default: return 0;
    }
}

bool bid_is_balanced(const uint8_t lengths[4])
{
    /* 4-3-3-3, 4-4-3-2 and 5-3-3-2 have the three highest products. */
    return lengths[0] * lengths[1] * lengths[2] * lengths[3] >= 5 * 3 * 3 * 2;
}

static int holds(cr_bridge_cards hand, cr_suit suit, int rank)
{
    return (hand & cr_bridge_only(cr_bridge_card_of(suit, rank))) != 0;
}

static int length_of(cr_bridge_cards hand, cr_suit suit)
{
    return cr_bridge_count(hand & cr_bridge_whole_suit(suit));
}

int bid_count_rank(cr_bridge_cards hand, int rank)
{
    return cr_bridge_count(hand & UINT64_C(0x0001000100010001) << rank);
}

/* In a suit contract aces and trump honours are worth more than their points, and queens and jacks
 * outside less. In notrump, tens count. Unguarded honours are worth less in both. */
int bid_honour_credit(cr_bridge_cards hand, cr_suit strain, unsigned their_suits)
{
    int credit = strain == CR_NO_SUIT ? 2 * bid_count_rank(hand, 10) - 1 : 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        int king = holds(hand, suit, CR_KING);
        int quacks = holds(hand, suit, CR_QUEEN) + holds(hand, suit, CR_JACK);
        int length = length_of(hand, suit);
        if (suit != strain) credit -= length == 1 ? 3 * (king + quacks) : length == 2 ? quacks : 0;
        if (strain == CR_NO_SUIT) continue;
        credit += 2 * holds(hand, suit, CR_ACE);
        credit += suit == strain ? quacks + holds(hand, suit, 10) : -quacks;
        if (their_suits >> suit & 1) credit -= king + 2 * quacks;
    }
    return credit > BID_UNIT ? BID_UNIT : credit < -BID_UNIT ? -BID_UNIT : credit;
}

/* A, Kx, Qxx, Jxxx or Txxxx. */
bool bid_has_stopper(cr_bridge_cards hand, cr_suit suit)
{
    int length = length_of(hand, suit);
    for (int rank = CR_ACE; rank >= 10; rank--)
        if (holds(hand, suit, rank) && length > CR_ACE - rank) return true;
    return false;
}

bid_quality bid_suit_quality(cr_bridge_cards hand, cr_suit suit)
{
    int ten = holds(hand, suit, 10);
    int tops = holds(hand, suit, CR_ACE) + holds(hand, suit, CR_KING) + holds(hand, suit, CR_QUEEN);
    if (tops >= 2) return BID_TOP_SUIT;
    if (tops + holds(hand, suit, CR_JACK) + ten >= 3) return BID_GOOD_SUIT;
    int points = cr_bridge_high_card_points(hand & cr_bridge_whole_suit(suit));
    return points + ten >= 4 ? BID_FAIR_SUIT : BID_POOR_SUIT;
}

/* Each of declarer's higher trumps can capture one of ours. */
static int sure_trump_tricks(cr_bridge_cards hand, cr_suit trumps)
{
    int lead = 0, best = 0;
    for (int rank = CR_ACE; rank >= 2; rank--) {
        lead += holds(hand, trumps, rank) ? 1 : -1;
        if (lead > best) best = lead;
    }
    return best;
}

static int sure_side_tricks(cr_bridge_cards hand, cr_suit suit, cr_suit strain)
{
    int tops = 0;
    while (tops < CR_BRIDGE_HAND && holds(hand, suit, CR_ACE - tops)) tops++;
    int length = cr_bridge_count(hand & cr_bridge_whole_suit(suit));
    /* At notrump the small cards count too, if the top ones draw half of those that are out. */
    if (strain == CR_NO_SUIT)
        return tops >= 3 && 2 * tops >= CR_BRIDGE_HAND - length ? length : tops;
    int rounds = length <= 4 ? 2 : length <= 6;
    return tops < rounds ? tops : rounds;
}

int bid_sure_tricks(cr_bridge_cards hand, cr_suit strain)
{
    int tricks = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        tricks +=
            suit == strain ? sure_trump_tricks(hand, suit) : sure_side_tricks(hand, suit, strain);
    return tricks;
}
