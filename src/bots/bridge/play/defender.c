#include "bots/bridge/play/defender.h"

#include "bots/bridge/play/opening_lead.h"
#include "bots/bridge/play/signals.h"

/* One suit, as a defender sees it. */
typedef struct {
    cr_suit name;
    cr_bridge_cards mine, dummys, masters;
    cr_bridge_cards others; /* still held by the other three */
    cr_seat first_leader;   /* CR_NO_SEAT while nobody has led it */
} defended_suit;

static defended_suit defenders_view_of(const play_position *at, cr_suit name)
{
    defended_suit suit = {
        .name = name,
        .mine = in_suit(at->hand, name),
        .dummys = in_suit(at->may_hold[cr_bridge_dummy(at->round)], name),
        .first_leader = CR_NO_SEAT,
    };
    suit.others = suit.dummys | in_suit(at->unseen, name);
    suit.masters = winners_of(suit.mine, at->theirs);
    for (int i = cr_bridge_tricks_started(at->round) - 1; i >= 0; i--) {
        cr_bridge_trick trick = cr_bridge_trick_at(at->round, i);
        if (cr_bridge_suit(trick.cards[0]) == name) suit.first_leader = trick.leader;
    }
    return suit;
}

static bool heads_a_sequence(const defended_suit *suit)
{
    cr_bridge_card top = highest_of(suit->mine);
    return count_of(sequence_of(suit->mine, top, suit->others)) > 1 &&
           count_of(above(suit->others, top)) <= 3;
}

static cr_bridge_card card_to_lead(const play_position *at, const defended_suit *suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    bool is_new = suit->first_leader == CR_NO_SEAT;
    if (suit->masters && (is_suit || !is_new)) return highest_of(suit->mine);
    if (heads_a_sequence(suit) || count_of(suit->mine) <= 2) return highest_of(suit->mine);
    return is_new ? play_standard_lead(suit->mine, is_suit) : lowest_of(suit->mine);
}

static int score_of_holding(const play_position *at, const defended_suit *suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    int higher = count_of(above(suit->others, highest_of(suit->mine)));
    int score = 0;
    if (suit->masters) score += is_suit ? 6 : 4;
    if (count_of(suit->masters) > 1) score += is_suit ? 10 : 8;
    if (suit->masters == suit->mine) score += is_suit ? 4 : 16;
    if (suit->masters && suit->first_leader == CR_NO_SEAT) score -= 8;
    if (heads_a_sequence(suit)) {
        score += 6;
    } else if (higher == 1 || higher == 2) {
        score -= is_suit ? 6 : 4;
    }
    if (count_of(suit->mine) > count_of(suit->others) / 2) score += is_suit ? 0 : 6;
    if (suit->masters && count_of(suit->masters) >= count_of(suit->others) / 2)
        score += is_suit ? 0 : 10;
    /* Winners that would beat the contract are worth a try, even where a ruff is likely. */
    int needed = play_tricks_to_set(at->round) - at->round->won[cr_side_of(at->seat)];
    if (needed > 0 && count_of(suit->masters) >= needed) score += 12;
    return score;
}

/* Lead through dummy's strength, and up to its weakness. */
static int score_of_dummy(const play_position *at, const defended_suit *suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    bool is_through = at->left == cr_bridge_dummy(at->round);
    cr_bridge_card best = highest_of(suit->dummys);
    bool is_strong = best && count_of(above(suit->others | suit->mine, best)) <= 2;
    int score = 0;
    if (is_strong) score -= is_through ? 0 : 8;
    if (best && !is_strong) score += is_through ? 0 : 4;
    if (is_strong && above(suit->mine, best) && count_of(suit->dummys) > 1) score -= 4;
    if (count_of(suit->dummys) >= 4) score -= is_suit ? 2 : 6;
    if (suit->masters && count_of(suit->dummys) == 1) score += is_suit ? 6 : 2;
    return score;
}

static int score_of_history(const play_position *at, const defended_suit *suit)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    cr_seat declarer = at->round->contract.declarer;
    int score = 0;
    if (suit->first_leader == at->partner) score += is_suit ? 8 : 14;
    if (suit->first_leader == at->seat) score += is_suit ? 6 : 10;
    if (suit->first_leader == at->left || suit->first_leader == at->right) score -= is_suit ? 0 : 4;
    if (at->auction.shown[at->partner].suits[suit->name].least >= 4) score += is_suit ? 4 : 8;
    if (at->auction.shown[declarer].suits[suit->name].least >= 4) score -= is_suit ? 2 : 4;
    if (!in_suit(at->may_hold[declarer], suit->name)) score += is_suit ? 6 : 8;
    if (!in_suit(at->may_hold[at->partner], suit->name) && !suit->masters) score -= is_suit ? 4 : 8;
    return score;
}

/* Go on with a suit that partner likes, and switch from one that it does not, unless the suit needs
 * no help. */
static int score_of_signal(const play_position *at, const defended_suit *suit)
{
    play_attitude attitude = play_partners_attitude(at, suit->name);
    if (attitude == PLAY_ENCOURAGED) return 12;
    if (attitude == PLAY_UNCLEAR || heads_a_sequence(suit)) return 0;
    return suit->first_leader == at->seat ? -14 : -4;
}

static int score_of_ruffs(const play_position *at, const defended_suit *suit)
{
    cr_seat dummy = cr_bridge_dummy(at->round);
    int score = 0;
    if (suit->name == at->trumps) {
        bool dummy_will_ruff = false;
        for (cr_suit name = CR_CLUBS; name < CR_NO_SUIT; name++)
            dummy_will_ruff |= name != at->trumps && !in_suit(at->may_hold[dummy], name);
        score -= 4;
        if (suit->dummys && dummy_will_ruff) score += 8;
        if (suit->masters) score -= 4;
        return score;
    }
    bool dummy_ruffs = play_can_ruff(at, dummy, suit->name);
    bool declarer_ruffs = play_can_ruff(at, at->round->contract.declarer, suit->name);
    if (dummy_ruffs) score -= 10;
    if (dummy_ruffs && declarer_ruffs) score -= 30; /* a ruff and discard */
    if (dummy_ruffs && count_of(suit->others) <= 2) score -= 8;
    if (play_can_ruff(at, at->partner, suit->name)) score += 24;
    if (count_of(suit->mine) == 1 && in_suit(at->hand, at->trumps)) score += 6;
    return score;
}

play_plan play_plan_defenders_lead(const play_position *at, cr_suit name)
{
    defended_suit suit = defenders_view_of(at, name);
    int score = score_of_holding(at, &suit) + score_of_dummy(at, &suit) +
                score_of_history(at, &suit) + score_of_signal(at, &suit);
    if (at->trumps != CR_NO_SUIT) score += score_of_ruffs(at, &suit);
    return (play_plan){card_to_lead(at, &suit), score};
}
