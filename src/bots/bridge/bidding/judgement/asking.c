/* After Blackwood, keycard or Gerber: asking for the queen and the kings, and placing the contract.
 */
#include "bots/bridge/bidding/judgement/slam.h"

/* In quarters of a point. */
enum {
    ALL_ACES_BONUS = 4,   /* towards a grand slam */
    KING_ASK_MARGIN = 10, /* how far short of one it is worth looking on */
    ALL_KINGS_BONUS = 10,

    /* A player who is expected to hold so much has three key cards rather than none, or four or
     * five rather than one or two. */
    SUGGESTS_THREE = 50,
    SURE_OF_THREE = 60,
    SUGGESTS_MORE = 68,
};

/* Nine trumps make a slam worth bidding without their queen, though a key card is missing too. */
enum { TRUMPS_FOR_SMALL_SLAM = 9 };

typedef struct {
    const bid_context *at;
    bool is_gerber;
    cr_suit trumps; /* whose king and queen were asked about; CR_NO_SUIT if only the aces were */
    bool is_first_answer;
} asking;

static int key_count(const asking *ask)
{
    return ask->trumps == CR_NO_SUIT ? 4 : BID_KEYCARDS;
}

/* The higher number that partner's answer may mean, if partner is strong enough for that to be
 * believed; otherwise the lower. */
static int believed_keys(const asking *ask)
{
    const bid_player *partner = ask->at->partner;
    if (ask->trumps == CR_NO_SUIT) return partner->aces;
    int needed = partner->aces == 0 ? SUGGESTS_THREE : SUGGESTS_MORE;
    return partner->aces + (partner->estimate.hcp >= needed ? 3 : 0);
}

/* Adds the rule for the hands with which the side lacks at most so many key cards. */
static void offer(const asking *ask, bid_rule rule, int missing, const char *purpose)
{
    int low = key_count(ask) - ask->at->partner->aces, high = key_count(ask) - believed_keys(ask);
    rule.slam.trumps = ask->trumps;
    rule.slam.keycards.least = (int8_t)(low - missing);
    bid_add_candidate(ask->at, rule, purpose);
    if (high == low) return;
    rule.slam.keycards = (bid_range){(int8_t)(high - missing), (int8_t)high};
    bid_add_candidate(ask->at, rule, purpose);
}

static void require_queen(const asking *ask, bid_rule *rule, cr_suit suit, int or_trumps)
{
    if (suit == ask->trumps && !ask->at->partner->has_shown_queen)
        rule->slam.queen_or_length = bid_length_for(&ask->at->partner->estimate, suit, or_trumps);
}

static void offer_grand_slam(const asking *ask, cr_suit strain)
{
    const bid_context *at = ask->at;
    bid_rule plain = bid_slam_in(at, 7, strain);
    if (strain != CR_NO_SUIT) require_queen(ask, &plain, strain, BID_TRUMPS_WITHOUT_QUEEN);
    int strength = bid_strength_for(at, 7, strain);

    bid_rule rule = plain;
    bid_require_strength(at, &rule, strain, strength - (strain == CR_NO_SUIT ? 0 : ALL_ACES_BONUS));
    bool is_checked =
        strain == CR_NO_SUIT || strain == bid_trump_suit(at->auction) || ask->is_gerber;
    if (is_checked) offer(ask, rule, 0, "Grand slam");
    if (is_checked && bid_was_tagged(at->auction, 2, "kings")) {
        rule = plain;
        rule.slam.side_kings.least =
            (int8_t)((ask->trumps == CR_NO_SUIT ? 4 : BID_SIDE_KINGS) - at->partner->kings);
        bid_require_strength(at, &rule, strain,
                             strength - (strain == CR_NO_SUIT ? ALL_ACES_BONUS : ALL_KINGS_BONUS));
        offer(ask, rule, 0, "Grand slam");
    }
    if (strain == CR_NO_SUIT) return;
    rule = plain;
    rule.slam.tricks = (int8_t)(CR_BRIDGE_HAND - at->partner->aces - at->partner->kings);
    bid_require_length(&rule, strain, BID_LONG_TRUMPS, CR_BRIDGE_HAND);
    offer(ask, rule, 0, "Grand slam");
}

static bid_rule question(cr_bridge_call call, const char *tag)
{
    bid_rule rule = bid_rule_for(call);
    rule.force = BID_FORCING;
    rule.is_artificial = true;
    rule.tag = cr_text_of(tag);
    return rule;
}

static void ask_for_kings(const asking *ask)
{
    const bid_context *at = ask->at;
    cr_suit strain = ask->is_gerber ? CR_NO_SUIT : bid_trump_suit(at->auction);
    bid_rule rule = question(cr_bridge_bid(5, ask->is_gerber ? CR_CLUBS : CR_NO_SUIT), "askkings");
    /* Over a minor the answer may pass six of trumps, so the side must be able to stand 6NT. */
    cr_suit valued = strain >= CR_HEARTS ? strain : CR_NO_SUIT;
    bid_require_strength(at, &rule, valued, bid_strength_for(at, 7, valued) - KING_ASK_MARGIN);
    if (strain != CR_NO_SUIT) require_queen(ask, &rule, strain, BID_TRUMPS_WITHOUT_QUEEN);
    offer(ask, rule, 0,
          ask->trumps == CR_NO_SUIT ? "Asks for kings, with all the aces"
                                    : "Asks for kings, with all the key cards");
}

/* It is the cheapest suit but trumps. Past five of trumps, it can only be looking for seven. */
static void ask_for_queen(const asking *ask, bool is_for_grand_slam)
{
    const bid_context *at = ask->at;
    if (ask->trumps == CR_NO_SUIT || !ask->is_first_answer || at->partner->aces > 1) return;
    cr_bridge_call call = at->bid + 1;
    if (cr_bridge_strain(call) == ask->trumps) call++;
    if (call > cr_bridge_bid(5, is_for_grand_slam ? CR_SPADES : ask->trumps)) return;
    bid_rule rule = question(call, "askqueen");
    bid_require_length(&rule, ask->trumps, bid_fit_length(at, ask->trumps), CR_BRIDGE_HAND);
    if (is_for_grand_slam)
        bid_require_strength(at, &rule, ask->trumps,
                             bid_strength_for(at, 7, ask->trumps) - ALL_ACES_BONUS);
    offer(ask, rule, !is_for_grand_slam, "Asks for the queen of trumps");
}

static void offer_small_slam(const asking *ask, cr_suit suit)
{
    bid_rule rule = bid_slam_in(ask->at, 6, suit);
    if (suit == ask->trumps) offer(ask, rule, 0, "Small slam");
    require_queen(ask, &rule, suit, TRUMPS_FOR_SMALL_SLAM);
    offer(ask, rule, 1, "Small slam");
}

static void sign_off(const asking *ask, const cr_suit *suits, int count)
{
    const bid_context *at = ask->at;
    for (int level = at->level; level <= (at->is_ours ? 6 : 5); level++)
        for (int i = 0; i < count; i++)
            bid_add_candidate(at, bid_slam_in(at, level, suits[i]), "Sign-off");
    if (!at->is_ours) {
        bid_add_candidate(at, bid_rule_for(CR_CALL_DOUBLE), "Penalty");
        bid_add_candidate(at, bid_rule_for(CR_CALL_PASS), "");
        return;
    }
    cr_suit strain = ask->is_gerber ? CR_NO_SUIT : bid_trump_suit(at->auction);
    int level = bid_cheapest(at, strain) - (strain == at->strain && !at->rules->is_forced);
    if (level < 7) bid_add_candidate(at, bid_rule_for(cr_bridge_bid(level, strain)), "Sign-off");
    bid_add_candidate(at, bid_rule_for(cr_bridge_bid(6, CR_NO_SUIT)), "Sign-off");
}

void bid_place_slam(const bid_context *at)
{
    const bid_auction *auction = at->auction;
    asking ask = {at, auction->asked_suit[cr_side_of(auction->round.turn)] == CR_NO_SUIT,
                  CR_NO_SUIT, bid_was_tagged(auction, 2, "aces")};
    if (!ask.is_gerber && bid_plays_keycard(auction)) ask.trumps = bid_trump_suit(auction);
    cr_suit suits[4];
    int count = bid_slam_suits(at, suits);

    offer_grand_slam(&ask, CR_NO_SUIT);
    for (int i = 0; i < count; i++) offer_grand_slam(&ask, suits[i]);
    ask_for_kings(&ask);
    ask_for_queen(&ask, true);
    for (int i = 0; i < count; i++) offer_small_slam(&ask, suits[i]);
    ask_for_queen(&ask, false);
    bid_rule notrump = bid_rule_for(cr_bridge_bid(6, CR_NO_SUIT));
    if (!ask.is_gerber)
        bid_require_strength(at, &notrump, CR_NO_SUIT, bid_strength_for(at, 6, CR_NO_SUIT));
    offer(&ask, notrump, 1, "Small slam");
    sign_off(&ask, suits, count);
}

void bid_correct_sign_off(const bid_context *at)
{
    const bid_auction *auction = at->auction;
    if (!bid_plays_keycard(auction) || !bid_was_tagged(auction, 4, "aces") ||
        !bid_was_tagged(auction, 6, "blackwood") || at->self->aces > 1 || !at->is_playable ||
        at->level != 5 || at->rules->is_forced || bid_is_sure_of_keycards(at->self))
        return;
    bid_rule rule = bid_rule_for(cr_bridge_bid(6, at->strain));
    rule.slam.trumps = bid_trump_suit(auction);
    rule.slam.keycards.least = 3;
    bid_add_candidate(at, rule, "The higher number of key cards");
}

bool bid_is_sure_of_keycards(const bid_player *player)
{
    return player->estimate.hcp >= (player->aces ? SUGGESTS_MORE : SURE_OF_THREE);
}
