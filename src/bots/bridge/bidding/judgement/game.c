/* Games: choosing one, looking for the right one, and inviting one. */
#include "bots/bridge/bidding/judgement/context.h"

/* In quarters of a point. */
enum {
    SLAM_INTEREST = 10, /* how far short of a slam a hand still takes the slow road to game */
    SEARCH_MARGIN = 0,
    MINOR_BEFORE_NOTRUMP = 6,
    SEVEN_TRUMPS_MARGIN = 2,
    MAJOR_MARGIN = -1,
    NOTRUMP_MARGIN = 1,
    MINOR_LAST_RESORT = -3, /* five of a minor, where 3NT is out of the question */
    INVITATION_MARGIN = 2,
    NOTRUMP_INVITATION_MARGIN = 1,
    MINOR_INVITATION = 116,
};

/* Asks for the values for game in a strain, which a force to game has promised already. */
static void require_game(const bid_context *at, bid_rule *rule, cr_suit strain, int margin)
{
    if (!at->is_game_forced)
        bid_require_strength(at, rule, strain,
                             bid_strength_for(at, bid_game_level(strain), strain) + margin);
}

static void offer_major_game(const bid_context *at, cr_suit major, int length)
{
    if (bid_is_theirs(at, major)) return;
    if (at->is_game_forced) {
        bid_rule slowly = bid_natural(at, 3, major, length);
        bid_require_strength(at, &slowly, major, bid_strength_for(at, 6, major) - SLAM_INTEREST);
        bid_add_candidate(at, slowly, "Sets trumps, with slam in mind");
    }
    bid_rule rule = bid_natural(at, 4, major, length);
    require_game(at, &rule, major, MAJOR_MARGIN);
    bid_add_candidate(at, rule, "To play");
}

/* A new suit is forcing if partner's bid stands and both of us have told something, or at the
 * three level. Within a force to game, any bid will do. */
static void offer_suit_to_explore(const bid_context *at, cr_suit suit, int length)
{
    int level = bid_cheapest(at, suit);
    bool is_new = bid_is_new(at, suit);
    if (level > 3 || bid_is_theirs(at, suit) || !at->partner->has_acted) return;
    if (!at->is_game_forced && !(is_new && (level == 3 || at->is_ours))) return;
    if (!at->is_game_forced && level < 3 && at->strain == CR_NO_SUIT) level = 3;
    bid_rule rule = bid_natural(at, level, suit, length);
    require_game(at, &rule, CR_NO_SUIT, SEARCH_MARGIN);
    if (suit < CR_HEARTS) rule.balance = BID_UNBALANCED;
    if (!at->is_game_forced) rule.force = level == 3 ? BID_GAME_FORCING : BID_FORCING;
    bid_add_candidate(at, rule, "Looking for the best game");
}

/* Shows length that partner does not know of, where it may complete a fit. */
static void look_for_major(const bid_context *at, cr_suit major)
{
    int length = BID_FIT - at->partner->estimate.possible[major];
    int unshown = at->self->estimate.promised[major] + 1;
    if (bid_is_new(at, major) && length < 4) length = 4;
    offer_suit_to_explore(at, major, length > unshown ? length : unshown);
}

static void offer_minor_games(const bid_context *at, int margin, bid_balance balance)
{
    for (cr_suit minor = CR_CLUBS; minor <= CR_DIAMONDS; minor++) {
        if (bid_is_theirs(at, minor)) continue;
        bid_rule rule = bid_natural(at, 5, minor, bid_fit_length(at, minor));
        bid_require_strength(at, &rule, minor, bid_strength_for(at, 5, minor) + margin);
        rule.balance = balance;
        bid_add_candidate(at, rule, "To play");
    }
}

static void ask_for_stopper(const bid_context *at)
{
    unsigned open = bid_suits_to_stop(at->auction);
    if (__builtin_popcount(open) != 1 || !at->partner->has_acted || at->partner->was_artificial)
        return;
    cr_suit suit = (cr_suit)__builtin_ctz(open);
    if (bid_cheapest(at, suit) > 3) return;
    bid_rule rule = bid_rule_for(cr_bridge_bid(bid_cheapest(at, suit), suit));
    bid_require_strength(at, &rule, CR_NO_SUIT, bid_strength_for(at, 3, CR_NO_SUIT));
    rule.force = BID_FORCING;
    rule.is_artificial = true;
    bid_add_candidate(at, rule, "Cue bid, asking for a stopper");
}

/* Partner has offered 3NT, and may not know of a fit in a major. */
static void correct_notrump(const bid_context *at)
{
    for (cr_suit major = CR_HEARTS; major <= CR_SPADES; major++) {
        int length = bid_fit_length(at, major);
        int unshown = at->self->estimate.promised[major] + 1;
        if (length < unshown && unshown <= 6) length = unshown;
        if (!bid_is_theirs(at, major))
            bid_add_candidate(at, bid_natural(at, 4, major, length), "Prefers the major");
    }
}

void bid_judge_game(const bid_context *at)
{
    if (at->is_playable && bid_is_game(at->bid)) {
        if (at->bid == cr_bridge_bid(3, CR_NO_SUIT)) correct_notrump(at);
        return;
    }
    const int *lengths = at->partner->estimate.length;
    cr_suit first = lengths[CR_HEARTS] > lengths[CR_SPADES] ? CR_HEARTS : CR_SPADES;
    const cr_suit majors[] = {first, (cr_suit)(first ^ 1)};
    for (int i = 0; i < 2; i++)
        offer_major_game(at, majors[i], BID_FIT - at->partner->estimate.promised[majors[i]]);
    look_for_major(at, CR_HEARTS);
    look_for_major(at, CR_SPADES);
    for (int i = 0; i < 2; i++) offer_major_game(at, majors[i], bid_fit_length(at, majors[i]));
    offer_minor_games(at, MINOR_BEFORE_NOTRUMP, BID_UNBALANCED);

    bid_rule notrump = bid_natural(at, 3, CR_NO_SUIT, 0);
    require_game(at, &notrump, CR_NO_SUIT, NOTRUMP_MARGIN);
    bid_add_candidate(at, notrump, "To play");

    offer_minor_games(at, MINOR_LAST_RESORT, BID_ANY_SHAPE);
    ask_for_stopper(at);
    for (cr_suit major = CR_HEARTS; major <= CR_SPADES; major++) {
        if (!(at->our_suits >> major & 1)) continue;
        bid_rule rule = bid_natural(at, 4, major, bid_fit_length(at, major) - 1);
        bid_require_strength(at, &rule, major,
                             bid_strength_for(at, 4, major) + SEVEN_TRUMPS_MARGIN);
        bid_add_candidate(at, rule, "To play");
    }
}

/* A bid invites only if a weaker hand had something cheaper: a pass, or a lower bid in the suit. */
static void invite_in_suit(const bid_context *at, cr_suit suit, int strength)
{
    int level = bid_cheapest(at, suit);
    bool is_raise = at->is_playable && at->strain == suit;
    if (bid_is_theirs(at, suit) || (level == 3 && (!at->is_ours || at->rules->is_forced))) return;
    if (level == 3 && !is_raise && at->level == 3) return;
    bid_rule rule = bid_natural(at, 3, suit, bid_fit_length(at, suit));
    bid_require_strength(at, &rule, suit, strength);
    bid_add_candidate(at, rule, "Invites game");
}

void bid_judge_invitation(const bid_context *at)
{
    if (at->is_game_forced || !at->partner->has_acted) return;
    int extras = bid_partners_extras(at) - INVITATION_MARGIN;
    invite_in_suit(at, CR_SPADES, bid_strength_for(at, 4, CR_SPADES) - extras);
    invite_in_suit(at, CR_HEARTS, bid_strength_for(at, 4, CR_HEARTS) - extras);
    bid_rule notrump = bid_natural(at, 2, CR_NO_SUIT, 0);
    bid_require_strength(at, &notrump, CR_NO_SUIT,
                         bid_strength_for(at, 3, CR_NO_SUIT) - extras + NOTRUMP_INVITATION_MARGIN);
    if (notrump.call != at->bid) bid_add_candidate(at, notrump, "Invites game");
    invite_in_suit(at, CR_DIAMONDS, MINOR_INVITATION - extras);
    invite_in_suit(at, CR_CLUBS, MINOR_INVITATION - extras);
}
