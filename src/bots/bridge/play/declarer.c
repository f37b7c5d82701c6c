#include "bots/bridge/play/declarer.h"

#include "bots/bridge/play/combination.h"

static play_combination combination_in(const play_position *at, cr_suit suit)
{
    return (play_combination){in_suit(at->hand, suit), in_suit(at->may_hold[at->partner], suit),
                              in_suit(at->theirs, suit)};
}

static play_combination reversed(play_combination suit)
{
    return (play_combination){suit.far, suit.near, suit.theirs};
}

static cr_bridge_cards top_cards_in(play_combination suit)
{
    return winners_of(suit.near | suit.far, suit.theirs);
}

/* A finesse is hopeless once the hand that plays second has shown out. */
static cr_bridge_card finesse_through(const play_position *at, cr_seat second,
                                      play_combination suit)
{
    return at->may_hold[second] & suit.theirs ? play_finesse_of(suit) : 0;
}

/* The high cards from the short side first, so that the suit is not blocked. */
static cr_bridge_card card_from_the_top(play_combination suit, cr_bridge_cards tops)
{
    bool is_longer = count_of(suit.near) > count_of(suit.far);
    bool goes_across = (tops & suit.far) && (is_longer || !(tops & suit.near));
    return goes_across || !(tops & suit.near) ? lowest_of(suit.near) : highest_of(suit.near);
}

static cr_bridge_card card_to_lead(const play_position *at, play_combination suit)
{
    cr_bridge_cards ours = suit.near | suit.far, masters = top_cards_in(suit);
    cr_bridge_card finesse = finesse_through(at, at->left, suit);
    if (finesse && (masters & suit.near) && count_of(suit.near) > 1) return highest_of(suit.near);
    if (finesse) {
        cr_bridge_cards run = sequence_of(ours, finesse, suit.theirs);
        return (run & suit.near) && count_of(run) > 1 ? highest_of(run & suit.near)
                                                      : lowest_of(suit.near);
    }
    if (masters) return card_from_the_top(suit, masters);
    cr_bridge_cards run = sequence_of(ours, highest_of(ours), suit.theirs);
    return count_of(run) > 1 ? card_from_the_top(suit, run) : lowest_of(suit.near);
}

/* Whether the suit is better led from the other hand: towards a tenace or a lone honour. */
static bool wants_lead_from_far(const play_position *at, play_combination suit)
{
    if (!suit.far || !suit.near) return false;
    if (finesse_through(at, at->right, reversed(suit))) return true;
    cr_bridge_cards ours = suit.near | suit.far;
    cr_bridge_card best = highest_of(ours & ~top_cards_in(suit));
    return holds(suit.near, best) && count_of(above(suit.theirs, best)) == 1 &&
           count_of(sequence_of(ours, best, suit.theirs)) == 1 && count_of(suit.theirs) > 2 &&
           count_of(top_cards_in(suit)) < 2;
}

/* Whether the other hand has work to do: a suit to lead from there, or winners to cash. */
static bool wants_to_cross(const play_position *at, cr_suit besides)
{
    for (cr_suit name = CR_CLUBS; name < CR_NO_SUIT; name++) {
        play_combination suit = combination_in(at, name);
        if (name == besides) continue;
        if (wants_lead_from_far(at, suit) || (!suit.near && top_cards_in(suit))) return true;
    }
    return false;
}

static int score_of_holding(const play_position *at, play_combination suit, cr_bridge_card card)
{
    bool is_suit = at->trumps != CR_NO_SUIT;
    play_prospects prospects = play_prospects_of(suit);
    cr_bridge_cards masters = top_cards_in(suit), ours = suit.near | suit.far;
    int extra = prospects.tricks - prospects.top;
    int score = 0;
    if (extra >= 1) score += is_suit ? 8 : 14;
    if (extra >= 2) score += is_suit ? 4 : 8;
    if (extra && prospects.give_up > 1) score -= is_suit ? 4 : 6;
    if (count_of(ours) > count_of(suit.theirs)) score += is_suit ? 4 : 8;
    if (count_of(ours) + 2 < count_of(suit.theirs)) score -= is_suit ? 0 : 8;
    if (prospects.top == prospects.rounds) score += is_suit ? 8 : 14;
    if (prospects.top > count_of(masters)) score += is_suit ? 4 : 6;
    if (count_of(masters) == 1 && prospects.top < prospects.rounds) score -= is_suit ? 4 : 8;
    if (prospects.tricks == 0) score -= is_suit ? 2 : 8;
    if (!suit.theirs) score += is_suit ? 0 : 4;
    if (!suit.far && !holds(masters, card)) score -= 6;
    if (finesse_through(at, at->left, suit)) score += is_suit ? 10 : 12;
    if (wants_lead_from_far(at, suit)) score -= 12;
    bool crosses = !holds(masters, card) && (masters & suit.far);
    if (crosses && wants_to_cross(at, cr_bridge_suit(card))) score += 6;
    return score;
}

/* The losers of the long trump hand that the short one could ruff, soon or at once. */
static int ruffs_to_take(const play_position *at, cr_bridge_cards longer, cr_bridge_cards shorter)
{
    int ruffs = 0;
    for (cr_suit name = CR_CLUBS; name < CR_NO_SUIT; name++) {
        int length = count_of(in_suit(shorter, name));
        int top = count_of(top_cards_in(combination_in(at, name)));
        int losers = count_of(in_suit(longer, name)) - (top > length ? top : length);
        if (name != at->trumps && length <= 2 && losers > 0) ruffs += losers;
    }
    return ruffs;
}

static int score_of_drawing_trumps(const play_position *at, play_combination trumps)
{
    int score = 0;
    if (!trumps.theirs) {
        score -= trumps.far ? 40 : 20;
        return score;
    }
    bool is_longer = count_of(trumps.near) >= count_of(trumps.far);
    cr_bridge_cards far = at->may_hold[at->partner];
    int ruffs = is_longer ? ruffs_to_take(at, at->hand, far) : ruffs_to_take(at, far, at->hand);
    int shorter = count_of(is_longer ? trumps.far : trumps.near);
    score += 14;
    if (shorter > 0 && ruffs >= shorter) score -= 20;
    if (shorter > 0 && ruffs > 0) score -= 4;
    if (count_of(trumps.theirs) == 1) score -= top_cards_in(trumps) ? 0 : 30;
    if (play_prospects_of(trumps).rounds <= count_of(trumps.theirs) / 2 + 1) score -= 10;
    if (top_cards_in(trumps)) score += 4;
    return score;
}

static int score_of_side_suit(const play_position *at, cr_suit name, cr_bridge_card card)
{
    play_combination suit = combination_in(at, name), trumps = combination_in(at, at->trumps);
    bool is_master = holds(top_cards_in(suit), card);
    bool far_is_short = count_of(trumps.far) <= count_of(trumps.near);
    bool has_losers = count_of(top_cards_in(suit)) < count_of(suit.near);
    int score = 0;
    if (trumps.far && !suit.far && !is_master) score += far_is_short ? 36 : 14;
    if (trumps.far && has_losers && count_of(suit.far) < count_of(suit.near))
        score += far_is_short ? 8 : 2;
    if (trumps.near && count_of(suit.near) < count_of(suit.far)) score += far_is_short ? 2 : 6;
    if (!suit.far && is_master) score += 8; /* for a discard */
    if (play_can_ruff(at, at->left, name)) score -= 16;
    if (play_can_ruff(at, at->right, name)) score -= 20;
    if (trumps.theirs && count_of(suit.theirs) <= 3) score -= 6;
    return score;
}

play_plan play_plan_declarers_lead(const play_position *at, cr_suit name)
{
    play_combination suit = combination_in(at, name);
    cr_bridge_card card = card_to_lead(at, suit);
    if (play_can_ruff(at, at->partner, name) && !holds(top_cards_in(suit), card))
        card = lowest_of(suit.near);
    int score = score_of_holding(at, suit, card);
    if (name == at->trumps)
        score += score_of_drawing_trumps(at, suit);
    else if (at->trumps != CR_NO_SUIT)
        score += score_of_side_suit(at, name, card);
    return (play_plan){card, score};
}
