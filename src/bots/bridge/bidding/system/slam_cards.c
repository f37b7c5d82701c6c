#include "bots/bridge/bidding/system/slam_cards.h"

static bool holds(cr_bridge_cards hand, cr_suit suit, int rank)
{
    return suit != CR_NO_SUIT && hand & cr_bridge_only(cr_bridge_card_of(suit, rank));
}

static int length_of(cr_bridge_cards hand, cr_suit suit)
{
    return suit == CR_NO_SUIT ? 0 : cr_bridge_count(hand & cr_bridge_whole_suit(suit));
}

/* Each higher card that is out costs one of ours, until the defenders' cards have run out. They
 * are taken to hold three against a suit of seven or more, and four against any other. */
static int playing_tricks(cr_bridge_cards hand, cr_suit suit)
{
    int length = length_of(hand, suit);
    int rounds = length >= 9 ? 2 : length >= 7 ? 3 : 4;
    int losers = 0, higher = 0;
    for (int rank = CR_ACE; rank >= 2 && rounds > 0; rank--) {
        if (!holds(hand, suit, rank)) {
            higher++;
            continue;
        }
        rounds--;
        losers += higher > losers;
    }
    return length - losers;
}

static bool has_control(cr_bridge_cards hand, cr_suit suit)
{
    return length_of(hand, suit) <= 1 || holds(hand, suit, CR_ACE) || holds(hand, suit, CR_KING);
}

bool bid_has_slam_cards(cr_bridge_cards hand, const bid_slam_cards *needs)
{
    int keycards = holds(hand, needs->trumps, CR_KING), side_kings = 0, tricks = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        bool has_king = holds(hand, suit, CR_KING);
        if (needs->kings >> suit & 1 && !has_king) return false;
        if (needs->controls >> suit & 1 && !has_control(hand, suit)) return false;
        if (needs->unwasted >> suit & 1 && (has_king || holds(hand, suit, CR_QUEEN))) return false;
        keycards += holds(hand, suit, CR_ACE);
        side_kings += has_king && suit != needs->trumps;
        if (needs->tricks) tricks += playing_tricks(hand, suit);
    }
    return bid_range_has(needs->keycards, keycards) &&
           bid_range_has(needs->side_kings, side_kings) && tricks >= needs->tricks &&
           (holds(hand, needs->trumps, CR_QUEEN) ||
            length_of(hand, needs->trumps) >= needs->queen_or_length);
}
