#include "bots/bridge/play/follow.h"

#include "bots/bridge/play/combination.h"

static cr_suit suit_led(const play_position *at)
{
    return cr_bridge_suit(at->trick.cards[0]);
}

/* What a seat may still hold in the suit led. */
static cr_bridge_cards holding_of(const play_position *at, cr_seat seat)
{
    return in_suit(at->may_hold[seat], suit_led(at));
}

/* The cheapest card in hand that does as much as this one against the next player. */
static cr_bridge_card cheapest_like(const play_position *at, cr_bridge_card card)
{
    return lowest_of(sequence_of(play_beating(at, at->legal), card, at->may_hold[at->left]));
}

/* How many of the next player's cards may beat this one. */
static int threats_to(const play_position *at, cr_bridge_card card)
{
    return count_of(above(at->may_hold[at->left], card));
}

static cr_bridge_card second_hand_defending(const play_position *at, cr_bridge_cards higher)
{
    cr_bridge_card led = at->winning, top = highest_of(higher);
    cr_seat dummy = cr_bridge_dummy(at->round);
    cr_bridge_cards dummys = holding_of(at, dummy);
    cr_bridge_cards sure = winners_of(higher, holding_of(at, at->left));
    if (count_of(sure) > 1 || (sure && at->left == dummy && above(at->unseen, lowest_of(sure))))
        return is_honour(led) || !above(at->unseen, lowest_of(sure)) ? lowest_of(sure) : 0;
    /* Cover an honour with an honour, but only the last of dummy's touching ones. */
    if (count_of(above(at->unseen | dummys | at->hand, led)) <= 4 && is_honour(led)) {
        bool has_equal = at->right == dummy && sequence_of(dummys, led, at->unseen | at->hand);
        if (sure || !has_equal || count_of(at->legal) == 2) return lowest_of(higher);
    }
    /* An ace may go to sleep if dummy can ruff the next round. */
    bool is_last_round = count_of(dummys) + (at->right == dummy) == 1;
    if (sure && is_last_round && suit_led(at) != at->trumps &&
        in_suit(at->may_hold[dummy], at->trumps))
        return lowest_of(sure);
    /* Split touching honours. */
    bool can_split = count_of(play_equals(at->round, top)) > 1 && threats_to(at, top) == 1;
    return can_split ? cheapest_like(at, top) : 0;
}

static cr_bridge_card second_hand_declaring(const play_position *at, cr_bridge_cards higher)
{
    cr_bridge_cards fourth = holding_of(at, at->partner), theirs = holding_of(at, at->left);
    cr_bridge_cards sure = winners_of(higher, theirs);
    cr_bridge_cards sure_later = winners_of(play_beating(at, fourth), theirs);
    cr_bridge_card top = highest_of(higher);
    cr_bridge_card next = highest_of(higher & ~sure);
    cr_bridge_card next_later = highest_of(play_beating(at, fourth) & ~sure_later);
    bool may_win_later = next_later && threats_to(at, next_later) == 1;
    if (play_can_ruff(at, at->partner, suit_led(at))) return lowest_of(sure);
    if (sure && sure_later)
        return !may_win_later && count_of(at->legal) <= count_of(fourth) ? lowest_of(sure) : 0;
    if (sure && count_of(sure) == 1 && next && threats_to(at, next) == 1)
        return cheapest_like(at, next);
    if (sure) return may_win_later && count_of(fourth) > 1 ? 0 : lowest_of(sure);
    if (count_of(play_equals(at->round, top)) > 1 && threats_to(at, top) <= 2)
        return cheapest_like(at, top);
    if (sure_later) return count_of(at->legal) == 2 && threats_to(at, top) == 1 ? top : 0;
    if (is_honour(at->winning)) return lowest_of(higher);
    bool is_alone = !next_later || threats_to(at, next_later) > 2;
    return is_alone && threats_to(at, top) <= 2 ? cheapest_like(at, top) : 0;
}

/* The finesse that declarer's lead to this trick began, or 0. */
static cr_bridge_card finesse_under_way(const play_position *at)
{
    cr_bridge_card second = at->trick.cards[1];
    if (cr_bridge_suit(second) != suit_led(at)) return 0;
    play_combination suit = {holding_of(at, at->partner) | cr_bridge_only(at->trick.cards[0]),
                             at->legal, in_suit(at->theirs, suit_led(at)) | cr_bridge_only(second)};
    cr_bridge_card finesse = play_finesse_of(suit);
    bool can_repeat = count_of(winners_of(at->legal, suit.theirs)) > 1 && count_of(suit.near) > 1;
    return finesse > second && !can_repeat ? finesse : 0;
}

static cr_bridge_card third_hand(const play_position *at, cr_bridge_cards higher)
{
    cr_bridge_card card = highest_of(higher);
    if (at->is_declaring) {
        cr_bridge_card finesse = finesse_under_way(at);
        if (finesse && !holds(higher, finesse)) return 0;
        if (finesse) card = finesse;
    }
    /* Partner's card may be as good as ours. */
    bool adds_nothing = threats_to(at, at->winning) == threats_to(at, card);
    return at->winner == at->partner && adds_nothing ? 0 : cheapest_like(at, card);
}

/* Whether partner, having played or playing last, can be left to win the trick. */
static bool is_partners_trick(const play_position *at)
{
    if (at->trick.count == 3) return at->winner == at->partner;
    if (play_can_ruff(at, at->left, suit_led(at))) return false;
    if (at->trick.count == 2) return at->winner == at->partner && !threats_to(at, at->winning);
    cr_bridge_cards partners = play_beating(at, holding_of(at, at->partner));
    return at->is_declaring && winners_of(partners, holding_of(at, at->left));
}

static cr_bridge_card ruff(const play_position *at, cr_bridge_cards ruffs)
{
    if (is_partners_trick(at)) return 0;
    bool may_be_overruffed = at->trick.count < 3 && play_can_ruff(at, at->left, suit_led(at));
    cr_bridge_cards high = winners_of(ruffs, at->may_hold[at->left]);
    return lowest_of(may_be_overruffed && high ? high : ruffs);
}

cr_bridge_card play_try_to_win_trick(const play_position *at)
{
    cr_bridge_cards higher = play_beating(at, at->legal);
    if (!higher) return 0;
    if (!in_suit(at->hand, suit_led(at))) return ruff(at, higher);
    if (at->trick.count == 3) return at->winner == at->partner ? 0 : lowest_of(higher);
    if (at->trick.count == 2) return third_hand(at, higher);
    return at->is_declaring ? second_hand_declaring(at, higher) : second_hand_defending(at, higher);
}
