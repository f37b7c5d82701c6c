#include "bots/bridge/bidding/system/rule.h"

bid_rule bid_rule_for(cr_bridge_call call)
{
    enum { ALL = CR_BRIDGE_HAND };
    return (bid_rule){
        .call = call,
        .longest = {ALL, ALL, ALL, ALL},
        .hcp = {0, BID_MAX_POINTS},
        .long_suit = CR_NO_SUIT,
        .margins = {-ALL, -ALL, -ALL, -ALL},
        .strain = CR_NO_SUIT,
        .aces = {0, 4},
        .kings = {0, 4},
        .slam = bid_any_slam_cards(),
    };
}

void bid_require_length(bid_rule *rule, cr_suit suit, int shortest, int longest)
{
    assert(suit < CR_NO_SUIT && longest >= 0);
    if (shortest > rule->shortest[suit]) rule->shortest[suit] = (uint8_t)shortest;
    if (longest < rule->longest[suit]) rule->longest[suit] = (uint8_t)longest;
}

void bid_require_longer(bid_rule *rule, cr_suit long_suit, cr_suit other, int margin)
{
    assert(long_suit < CR_NO_SUIT &&
           (rule->long_suit == CR_NO_SUIT || rule->long_suit == long_suit));
    rule->long_suit = long_suit;
    if (other != long_suit && margin > rule->margins[other]) rule->margins[other] = (int8_t)margin;
}

void bid_require_count(bid_rule *rule, bid_count count, cr_suit strain, int least, int most)
{
    assert(rule->count == BID_NO_COUNT);
    rule->count = count;
    rule->strain = strain;
    rule->least = least;
    rule->most = most;
}

static uint32_t packed(const uint8_t lengths[4])
{
    uint32_t word;
    memcpy(&word, lengths, sizeof word);
    return word;
}

/* All four suits at once: a byte keeps its top bit unless it has to borrow. */
static inline bool fits_lengths(const bid_rule *rule, const uint8_t lengths[4])
{
    const uint32_t tops = 0x80808080;
    return (((packed(lengths) | tops) - packed(rule->shortest)) &
            ((packed(rule->longest) | tops) - packed(lengths)) & tops) == tops;
}

static inline bool fits_pattern(const bid_rule *rule, const uint8_t lengths[4])
{
    if (rule->long_suit != CR_NO_SUIT) {
#pragma GCC unroll 4
        for (int suit = 0; suit < 4; suit++)
            if (lengths[rule->long_suit] - lengths[suit] < rule->margins[suit]) return false;
    }
    if (rule->balance == BID_NO_SINGLETON)
        return lengths[0] > 1 && lengths[1] > 1 && lengths[2] > 1 && lengths[3] > 1;
    return rule->balance == BID_ANY_SHAPE ||
           bid_is_balanced(lengths) == (rule->balance == BID_BALANCED);
}

static bool requires_honours(const bid_rule *rule)
{
    return rule->stopped || packed(rule->quality) || rule->aces.least || rule->aces.most < 4 ||
           rule->kings.least || rule->kings.most < 4 || rule->sure_tricks ||
           bid_needs_slam_cards(&rule->slam);
}

static bool fits_every_hand(const bid_rule *rule)
{
    bid_rule any = bid_rule_for(rule->call);
    return !packed(rule->shortest) && packed(rule->longest) == packed(any.longest) &&
           rule->hcp.least <= 0 && rule->hcp.most >= BID_MAX_POINTS &&
           rule->balance == BID_ANY_SHAPE && rule->long_suit == CR_NO_SUIT &&
           rule->count == BID_NO_COUNT && !requires_honours(rule);
}

void bid_rules_add(bid_rules *rules, const bid_rule *rule)
{
    if (rules->is_complete || (rules->is_forced && rule->call == CR_CALL_PASS)) return;
    assert(rules->count < BID_MAX_RULES);
    rules->all[rules->count++] = *rule;
    rules->is_complete = fits_every_hand(rule);
}

const bid_rule *bid_rules_find(const bid_rules *rules, cr_bridge_call call)
{
    for (int i = 0; i < rules->count; i++)
        if (rules->all[i].call == call) return &rules->all[i];
    return NULL;
}

static bool fits_honours(const bid_rule *rule, cr_bridge_cards hand)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        if (rule->stopped >> suit & 1 && !bid_has_stopper(hand, suit)) return false;
        if (bid_suit_quality(hand, suit) < rule->quality[suit]) return false;
    }
    if (rule->sure_tricks && bid_sure_tricks(hand, rule->strain) < rule->sure_tricks) return false;
    if (bid_needs_slam_cards(&rule->slam) && !bid_has_slam_cards(hand, &rule->slam)) return false;
    return bid_range_has(rule->aces, bid_count_rank(hand, CR_ACE)) &&
           bid_range_has(rule->kings, bid_count_rank(hand, CR_KING));
}

/* Rounds down, even below zero. */
static int whole_points(int units)
{
    return (units - (units < 0 ? BID_UNIT - 1 : 0)) / BID_UNIT;
}

/* The high-card points that a rule allows, less those too few for its strength with the best shape
 * and `high` more for the honours. Leaving those out early spares most shapes a count. */
static bid_points points_in_reach(const bid_rule *rule, int high)
{
    bid_points points = bid_points_between(rule->hcp.least, rule->hcp.most);
    if (rule->count != BID_STRENGTH) return points;
    int fewest = -whole_points(BID_MAX_SHAPE_STRENGTH + high - rule->least);
    return points & bid_points_between(fewest, BID_TOP_POINTS_BIT);
}

/* The high-card points that make up the rule's count with this shape, and from `low` to `high`
 * more for the honours: those that may, or with the two swapped, those that must. */
static inline bid_points points_for_count(const bid_rule *rule, const uint8_t lengths[4], int low,
                                          int high)
{
    if (rule->count == BID_NO_COUNT) return UINT32_MAX;
    int credit = bid_shape_credit(lengths, rule->count, rule->strain);
    return bid_points_between(-whole_points(credit + high - rule->least),
                              whole_points(rule->most - credit - low));
}

const bid_rule *bid_rules_choose(const bid_rules *rules, cr_bridge_cards hand, unsigned their_suits,
                                 int optimism)
{
    uint8_t lengths[4];
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        lengths[suit] = (uint8_t)cr_bridge_count(hand & cr_bridge_whole_suit(suit));
    int hcp = cr_bridge_high_card_points(hand);
    for (const bid_rule *rule = rules->all;; rule++) {
        assert(rule < rules->all + rules->count);
        if (!fits_lengths(rule, lengths) || !fits_pattern(rule, lengths)) continue;
        int extra = 0;
        if (rule->count >= BID_STRENGTH) {
            extra = optimism + bid_honour_credit(hand, rule->strain, their_suits);
            extra = extra > BID_UNIT ? BID_UNIT : extra < -BID_UNIT ? -BID_UNIT : extra;
        }
        bid_points fitting =
            points_in_reach(rule, extra) & points_for_count(rule, lengths, extra, extra);
        if (fitting & bid_points_between(hcp, hcp) && fits_honours(rule, hand)) return rule;
    }
}

/* A subset of a bid_hands, while the rules are applied to it. */
typedef struct {
    bid_points points[BID_SHAPES]; /* by the shape's index in the set */
    uint16_t live[BID_SHAPES];     /* the indexes whose points are not none, in any order */
    int live_count;
    bid_points any_points; /* includes the points of every shape */
} hand_subset;

static void start_empty(hand_subset *subset, const bid_hands *hands)
{
    memset(subset->points, 0, (size_t)hands->count * sizeof *subset->points);
    subset->live_count = 0;
    subset->any_points = 0;
}

/* Adds the hands that may fit the rule. The honours are unknown, and may add or take a point. */
static void admit(const bid_rule *restrict rule, const bid_hands *restrict hands,
                  hand_subset *restrict subset)
{
    int tolerance = rule->count >= BID_STRENGTH ? BID_UNIT : 0;
    bid_points in_range = points_in_reach(rule, tolerance);
    for (int i = 0; i < hands->count; i++) {
        const bid_shape *shape = &hands->shapes[i];
        if (!fits_lengths(rule, shape->lengths) || !fits_pattern(rule, shape->lengths)) continue;
        bid_points points = shape->points & in_range &
                            points_for_count(rule, shape->lengths, -tolerance, tolerance);
        if (points && !subset->points[i]) subset->live[subset->live_count++] = (uint16_t)i;
        subset->points[i] |= points;
        subset->any_points |= points;
    }
}

/* Takes away the hands that must fit the rule. No hand must fit one that requires honours. */
static void exclude(const bid_rule *restrict rule, const bid_hands *restrict hands,
                    hand_subset *restrict subset)
{
    if (requires_honours(rule)) return;
    int tolerance = rule->count >= BID_STRENGTH ? BID_UNIT : 0;
    bid_points in_range = points_in_reach(rule, -tolerance);
    if (!(in_range & subset->any_points)) return;
    for (int place = subset->live_count - 1; place >= 0; place--) {
        int i = subset->live[place];
        const uint8_t *lengths = hands->shapes[i].lengths;
        if (!(subset->points[i] & in_range) || !fits_lengths(rule, lengths) ||
            !fits_pattern(rule, lengths))
            continue;
        subset->points[i] &= ~(in_range & points_for_count(rule, lengths, tolerance, -tolerance));
        if (!subset->points[i]) subset->live[place] = subset->live[--subset->live_count];
    }
}

bool bid_rules_reach(const bid_rules *rules, const bid_rule *rule, const bid_hands *hands)
{
    hand_subset subset;
    start_empty(&subset, hands);
    admit(rule, hands, &subset);
    for (const bid_rule *earlier = rules->all; earlier < rule; earlier++)
        exclude(earlier, hands, &subset);
    return subset.live_count > 0;
}

static bool keep(const hand_subset *subset, bid_hands *hands)
{
    if (!subset->live_count) return false;
    int kept = 0;
    for (int i = 0; i < hands->count; i++) {
        if (!subset->points[i]) continue;
        hands->shapes[kept] = hands->shapes[i];
        hands->shapes[kept++].points = subset->points[i];
    }
    hands->count = kept;
    return true;
}

bool bid_rule_narrow(const bid_rule *rule, bid_hands *hands)
{
    hand_subset subset;
    start_empty(&subset, hands);
    admit(rule, hands, &subset);
    return keep(&subset, hands);
}

/* Works back from the call's last rule to the first rule of all. The call's own rules admit hands,
 * and each other rule excludes those that would have stopped at it. */
bool bid_rules_narrow(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
{
    hand_subset subset;
    start_empty(&subset, hands);
    for (int i = rules->count - 1; i >= 0; i--) {
        if (rules->all[i].call == call)
            admit(&rules->all[i], hands, &subset);
        else if (subset.live_count)
            exclude(&rules->all[i], hands, &subset);
    }
    return keep(&subset, hands);
}
