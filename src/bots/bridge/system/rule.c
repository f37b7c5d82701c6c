#include "bots/bridge/system/rule.h"

bid_rule bid_rule_for(cr_bridge_call call)
{
    enum { ALL = CR_BRIDGE_HAND };
    return (bid_rule){
        .call = call,
        .longest = {ALL, ALL, ALL, ALL},
        .hcp = {0, BID_MOST_POINTS},
        .leader = CR_NO_SUIT,
        .leads = {-ALL, -ALL, -ALL, -ALL},
        .strain = CR_NO_SUIT,
        .aces = {0, 4},
        .kings = {0, 4},
    };
}

void bid_ask_length(bid_rule *rule, cr_suit suit, int shortest, int longest)
{
    assert(suit < CR_NO_SUIT && longest >= 0);
    if (shortest > rule->shortest[suit]) rule->shortest[suit] = (uint8_t)shortest;
    if (longest < rule->longest[suit]) rule->longest[suit] = (uint8_t)longest;
}

void bid_ask_lead(bid_rule *rule, cr_suit leader, cr_suit other, int lead)
{
    assert(leader < CR_NO_SUIT && (rule->leader == CR_NO_SUIT || rule->leader == leader));
    rule->leader = leader;
    if (other != leader && lead > rule->leads[other]) rule->leads[other] = (int8_t)lead;
}

void bid_ask_count(bid_rule *rule, bid_count count, cr_suit strain, int least, int most)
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

static bool fits_pattern(const bid_rule *rule, const uint8_t lengths[4])
{
    for (int suit = 0; suit < 4 && rule->leader != CR_NO_SUIT; suit++)
        if (lengths[rule->leader] - lengths[suit] < rule->leads[suit]) return false;
    if (rule->balance == BID_NO_SINGLETON)
        return lengths[0] > 1 && lengths[1] > 1 && lengths[2] > 1 && lengths[3] > 1;
    return rule->balance == BID_ANY_SHAPE ||
           bid_is_balanced(lengths) == (rule->balance == BID_BALANCED);
}

static bool asks_for_honours(const bid_rule *rule)
{
    return rule->stopped || packed(rule->quality) || rule->aces.least || rule->aces.most < 4 ||
           rule->kings.least || rule->kings.most < 4;
}

static bool fits_every_hand(const bid_rule *rule)
{
    bid_rule any = bid_rule_for(rule->call);
    return !packed(rule->shortest) && packed(rule->longest) == packed(any.longest) &&
           rule->hcp.least <= 0 && rule->hcp.most >= BID_MOST_POINTS &&
           rule->balance == BID_ANY_SHAPE && rule->leader == CR_NO_SUIT &&
           rule->count == BID_NO_COUNT && !asks_for_honours(rule);
}

void bid_rules_add(bid_rules *rules, const bid_rule *rule)
{
    if (rules->is_complete || (rules->is_forced && rule->call == CR_CALL_PASS)) return;
    assert(rules->count < BID_MOST_RULES);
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
    return bid_range_has(rule->aces, bid_count_rank(hand, CR_ACE)) &&
           bid_range_has(rule->kings, bid_count_rank(hand, CR_KING));
}

/* Rounds down, even below zero. */
static int whole_points(int units)
{
    return (units - (units < 0 ? BID_UNIT - 1 : 0)) / BID_UNIT;
}

/* The points that fit, for a hand whose count has a credit of `low` to `high`: those that may, or
 * with the two swapped, those that must. */
static bid_points points_that_fit(const bid_rule *rule, int low, int high)
{
    bid_points points = bid_points_between(rule->hcp.least, rule->hcp.most);
    if (rule->count == BID_NO_COUNT) return points;
    return points &
           bid_points_between(-whole_points(high - rule->least), whole_points(rule->most - low));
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
        int credit = bid_shape_credit(lengths, rule->count, rule->strain);
        if (rule->count >= BID_WORTH) {
            int extra = optimism + bid_honour_credit(hand, rule->strain, their_suits);
            credit += extra > BID_UNIT ? BID_UNIT : extra < -BID_UNIT ? -BID_UNIT : extra;
        }
        if (points_that_fit(rule, credit, credit) & bid_points_between(hcp, hcp) &&
            fits_honours(rule, hand))
            return rule;
    }
}

/* Goes through the rules from the call's last to the first: each of its own adds the points that
 * may fit, and each other takes away those that must. With `is_only_last`, the call's earlier rules
 * count as others. */
static bid_points points_that_call(const bid_rule *first, const bid_rule *last, bid_shape shape,
                                   bool is_only_last)
{
    bid_points points = 0;
    for (const bid_rule *after = last + 1; after > first; after--) {
        const bid_rule *rule = after - 1;
        if (!fits_lengths(rule, shape.lengths)) continue;
        bool is_own = is_only_last ? rule == last : rule->call == last->call;
        if (!is_own && (!points || asks_for_honours(rule))) continue;
        if (!fits_pattern(rule, shape.lengths)) continue;
        int credit = bid_shape_credit(shape.lengths, rule->count, rule->strain);
        int doubt = rule->count >= BID_WORTH ? BID_UNIT : 0;
        if (is_own)
            points |= points_that_fit(rule, credit - doubt, credit + doubt) & shape.points;
        else
            points &= ~points_that_fit(rule, credit + doubt, credit - doubt);
    }
    return points;
}

bool bid_rules_reach(const bid_rules *rules, const bid_rule *rule, const bid_hands *hands)
{
    for (int i = 0; i < hands->count; i++)
        if (points_that_call(rules->all, rule, hands->shapes[i], true)) return true;
    return false;
}

bool bid_rules_narrow(const bid_rules *rules, cr_bridge_call call, bid_hands *hands)
{
    const bid_rule *last = NULL;
    for (int i = 0; i < rules->count; i++)
        if (rules->all[i].call == call) last = &rules->all[i];
    int kept = 0;
    for (int i = 0; last && i < hands->count; i++) {
        bid_shape shape = hands->shapes[i];
        shape.points = points_that_call(rules->all, last, shape, false);
        if (shape.points) hands->shapes[kept++] = shape;
    }
    if (kept) hands->count = kept;
    return kept > 0;
}
