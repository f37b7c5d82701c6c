#include "bots/bridge/play/discard.h"

#include <assert.h>

#include "bots/bridge/play/combination.h"

/* Whether one card fewer would leave an honour to fall under the opponents' higher ones. */
static bool is_guard(cr_bridge_cards holding, cr_bridge_cards theirs)
{
    int length = count_of(holding);
    EACH_CARD(card, holding)
    {
        int higher = count_of(above(theirs, card));
        if (higher > 0 && higher <= 3 && count_of(below(holding, card)) == higher && length <= 4 &&
            length < count_of(theirs))
            return true;
    }
    return false;
}

static int score_for_declarer(const play_position *at, cr_suit name)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    play_combination suit = {in_suit(at->hand, name), in_suit(at->may_hold[at->partner], name),
                             in_suit(at->theirs, name)};
    play_prospects before = play_prospects_of(suit);
    bool is_shorter = count_of(suit.near) <= count_of(suit.far);
    suit.near &= suit.near - 1;
    play_prospects after = play_prospects_of(suit);
    int score = 0;
    if (after.top < before.top) score -= is_suit ? 16 : 20;
    if (after.tricks < before.tricks) score -= is_suit ? 8 : 10;
    if (before.tricks == 0) score += is_suit ? 6 : 4;
    if (is_shorter) score += 2;
    if (!suit.near && suit.far) score -= is_suit ? 0 : 6; /* the link between the hands */
    /* A shorter suit brings a ruff nearer. */
    bool has_losers = before.top < before.rounds;
    if (is_shorter && has_losers && in_suit(at->hand, at->trumps)) score += 8;
    return score;
}

static int score_for_defender(const play_position *at, cr_suit name)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    cr_seat declarer = at->round->contract.declarer;
    int length = count_of(in_suit(at->hand, name));
    int dummys = count_of(in_suit(at->may_hold[cr_bridge_dummy(at->round)], name));
    int declarers = count_of(in_suit(at->may_hold[declarer], name));
    int promised = at->auction.shown[declarer].suits[name].least -
                   count_of(in_suit(at->played_by[declarer], name));
    int score = 0;
    if (length > dummys && length > declarers / 2 + 1) score += is_suit ? 10 : 4;
    if (!dummys && !declarers) score += is_suit ? 30 : 6;
    /* Keep length with dummy, and with declarer. */
    if (length <= dummys && length >= 2) score -= 6;
    if (length <= promised) score -= 4;
    if (length == 1) score -= is_suit ? 0 : 2;
    if (winners_of(in_suit(at->hand, name), at->theirs)) score -= is_suit ? 2 : 4;
    return score;
}

play_plan play_plan_discard(const play_position *at, cr_bridge_cards choices, cr_suit suit)
{
    enum { LAST_RESORT = -1000 };
    assert(suit < CR_NO_SUIT);
    cr_bridge_card card = lowest_of(in_suit(choices, suit));
    if (suit == at->trumps) return (play_plan){card, LAST_RESORT};
    cr_bridge_cards theirs = in_suit(at->theirs, suit);
    int score = at->is_declaring ? score_for_declarer(at, suit) : score_for_defender(at, suit);
    if (!above(theirs, card)) score -= at->is_declaring ? 10 : 16;
    if (is_honour(card)) score -= 4;
    if (is_guard(in_suit(at->hand, suit), theirs)) score -= at->is_declaring ? 8 : 12;
    return (play_plan){card, score};
}
