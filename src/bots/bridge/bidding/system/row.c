/* Turns a parsed row into rules for the auction at hand. */
#include "bots/bridge/bidding/system/row.h"

enum { ALL_SUITS = 15 };

/* The rule that is being made from a row. */
typedef struct {
    const bid_auction *auction;
    bid_names names;
    bid_rule rule;
    cr_suit strain; /* of the call; CR_NO_SUIT unless it is a bid */
    cr_suit trumps; /* the suit whose length was given first, or else the call's */
    bool has_trumps;
} rule_builder;

static cr_suit suit_named(const rule_builder *builder, int name)
{
    assert(name < 0 || builder->names.strains[name] != BID_UNBOUND);
    return name < 0 ? builder->strain : (cr_suit)builder->names.strains[name];
}

static void require_lengths(rule_builder *builder, unsigned suits, bid_condition word)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (suits >> suit & 1) bid_require_length(&builder->rule, suit, word.least, word.most);
}

static void require_shape(rule_builder *builder, bid_condition word)
{
    unsigned theirs = bid_their_suits(builder->auction);
    cr_suit suit = suit_named(builder, word.name);
    switch (word.key) {
    case ROW_ONE_SUIT:
        if (word.rival >= 0) {
            bid_require_longer(&builder->rule, suit, suit_named(builder, word.rival), word.least);
        } else {
            bid_require_length(&builder->rule, suit, word.least, word.most);
            if (!builder->has_trumps) builder->trumps = suit;
            builder->has_trumps = true;
        }
        break;
    case ROW_MAJORS: require_lengths(builder, 1U << CR_HEARTS | 1U << CR_SPADES, word); break;
    case ROW_MINORS: require_lengths(builder, 1U << CR_CLUBS | 1U << CR_DIAMONDS, word); break;
    case ROW_UNBID:
        require_lengths(builder, ~(theirs | bid_our_suits(builder->auction)), word);
        break;
    case ROW_THEIRS: require_lengths(builder, theirs, word); break;
    case ROW_FIT:
        assert(suit < CR_NO_SUIT);
        word.least -= bid_player_at(builder->auction, BID_PARTNER)->estimate.promised[suit];
        bid_require_length(&builder->rule, suit, word.least, CR_BRIDGE_HAND);
        break;
    case ROW_LONGEST:
        for (cr_suit other = CR_CLUBS; other < CR_NO_SUIT; other++)
            if (!(theirs >> other & 1)) bid_require_longer(&builder->rule, suit, other, 0);
        break;
    case ROW_BAL: builder->rule.balance = BID_BALANCED; break;
    case ROW_SEMIBAL: builder->rule.balance = BID_NO_SINGLETON; break;
    default: builder->rule.balance = BID_UNBALANCED;
    }
}

static void require_points(rule_builder *builder, bid_condition word)
{
    static const bid_count counts[] = {
        [ROW_PTS] = BID_LENGTH_POINTS,          [ROW_SUPPORT] = BID_DUMMY_POINTS,
        [ROW_RULE_OF_TWENTY] = BID_TWO_LONGEST, [ROW_RULE_OF_FIFTEEN] = BID_SUIT_LENGTH,
        [ROW_COMBINED_NT] = BID_STRENGTH,       [ROW_COMBINED] = BID_STRENGTH};
    if (word.key == ROW_HCP) {
        builder->rule.hcp = (bid_range){(int8_t)word.least, (int8_t)word.most};
        return;
    }
    cr_suit strain = word.key == ROW_COMBINED_NT       ? CR_NO_SUIT
                     : word.key == ROW_RULE_OF_FIFTEEN ? CR_SPADES
                                                       : builder->trumps;
    assert(word.key != ROW_SUPPORT || strain != CR_NO_SUIT);
    int least = BID_UNIT * word.least;
    int beyond = BID_UNIT * (word.most + 1);
    if (counts[word.key] == BID_STRENGTH) {
        least = bid_own_share(builder->auction, BID_STRENGTH, strain, least);
        beyond = bid_own_share(builder->auction, BID_STRENGTH, strain, beyond);
    }
    bid_require_count(&builder->rule, counts[word.key], strain, least, beyond - 1);
}

static bid_range range_of(bid_condition word)
{
    return (bid_range){(int8_t)word.least, (int8_t)word.most};
}

static void require_honours(rule_builder *builder, bid_condition word)
{
    cr_suit suit = suit_named(builder, word.name);
    switch (word.key) {
    case ROW_STOPPER:
        builder->rule.stopped |=
            suit == CR_NO_SUIT ? bid_suits_to_stop(builder->auction) : 1U << suit;
        break;
    case ROW_ALL_STOPPED:
        builder->rule.stopped |= ALL_SUITS & ~bid_our_suits(builder->auction);
        break;
    case ROW_ACES: builder->rule.aces = range_of(word); break;
    case ROW_KINGS: builder->rule.kings = range_of(word); break;
    default:
        assert(suit < CR_NO_SUIT);
        builder->rule.quality[suit] = (uint8_t)(BID_FAIR_SUIT + word.key - ROW_FAIR);
    }
}

static void require_slam_cards(rule_builder *builder, bid_condition word)
{
    bid_slam_cards *needs = &builder->rule.slam;
    const bid_estimate *partner = &bid_player_at(builder->auction, BID_PARTNER)->estimate;
    needs->trumps = suit_named(builder, BID_TRUMPS);
    switch (word.key) {
    case ROW_KEYCARDS: needs->keycards = range_of(word); break;
    case ROW_SIDE_KINGS: needs->side_kings = range_of(word); break;
    case ROW_TRICKS: needs->tricks = (int8_t)word.least; break;
    case ROW_QUEEN:
        needs->queen_or_length = bid_length_for(partner, needs->trumps, BID_TRUMPS_WITHOUT_QUEEN);
        break;
    case ROW_KING: needs->kings |= 1U << suit_named(builder, word.name); break;
    default:
        needs->controls |=
            1U << suit_named(builder, word.name) | bid_unguarded_suits(builder->auction);
    }
}

/* A reply to an asking bid may be passed only where it happens to name trumps. */
static bid_force force_of(const rule_builder *builder, bid_keyword key)
{
    if (key == ROW_GAME_FORCING) return BID_GAME_FORCING;
    bool may_pass = key == ROW_REPLY && builder->strain == suit_named(builder, BID_TRUMPS);
    return may_pass ? BID_NOT_FORCING : BID_FORCING;
}

static bool auction_allows(const rule_builder *builder, bid_condition word)
{
    const bid_auction *auction = builder->auction;
    bid_range range = range_of(word);
    cr_bridge_call bid =
        builder->rule.call < CR_FIRST_BID ? auction->round.contract.bid : builder->rule.call;
    bool has_passed = auction->round.call_count % CR_SEATS < auction->opening;
    bool has_acted = bid_player_at(auction, BID_SELF)->has_acted;
    switch (word.key) {
    case ROW_SEAT: return bid_range_has(range, auction->opening + 1);
    case ROW_LEVEL: return bid_range_has(range, cr_bridge_level(bid));
    case ROW_PASSED: return has_passed;
    case ROW_UNPASSED: return !has_passed;
    case ROW_VUL: return bid_is_vulnerable(auction);
    case ROW_NONVUL: return !bid_is_vulnerable(auction);
    case ROW_NEW:
        return !((bid_our_suits(auction) | bid_their_suits(auction)) >>
                     suit_named(builder, word.name) &
                 1);
    case ROW_ABOVE: return builder->strain > suit_named(builder, word.name);
    case ROW_BELOW: return builder->strain < suit_named(builder, word.name);
    case ROW_AGREED: return bid_agreed_suit(auction) == suit_named(builder, word.name);
    case ROW_SIDE_SUIT: return builder->strain != suit_named(builder, BID_TRUMPS);
    case ROW_BELOW_GAME: return bid < bid_game_in(suit_named(builder, BID_TRUMPS));
    case ROW_MAJOR: return suit_named(builder, word.name) >= CR_HEARTS;
    case ROW_MINOR: return suit_named(builder, word.name) < CR_HEARTS;
    case ROW_FIRST_ACTION: return !has_acted;
    default: return !has_acted && !bid_player_at(auction, BID_PARTNER)->has_acted;
    }
}

/* False where the row does not apply in this auction. */
static bool apply_conditions(rule_builder *builder, const bid_row *row)
{
    for (int i = 0; i < row->condition_count; i++) {
        bid_packed_condition kept = row->conditions[i];
        bid_condition word = {(bid_keyword)kept.key, kept.name, kept.rival, kept.least, kept.most};
        if (word.key < ROW_HCP)
            require_shape(builder, word);
        else if (word.key < ROW_STOPPER)
            require_points(builder, word);
        else if (word.key < ROW_KEYCARDS)
            require_honours(builder, word);
        else if (word.key < ROW_SEAT)
            require_slam_cards(builder, word);
        else if (word.key >= ROW_FORCING)
            builder->rule.force = force_of(builder, word.key);
        else if (!auction_allows(builder, word))
            return false;
    }
    return true;
}

/* Of two long suits the higher is bid first, and of two short ones the cheaper. */
static bool comes_before(const bid_rule *rule, const bid_rule *other)
{
    cr_suit suit = cr_bridge_strain(rule->call);
    return rule->shortest[suit] >= 5 ? suit > cr_bridge_strain(other->call)
                                     : rule->call < other->call;
}

/* Those in which an opponent has shown five cards and we have shown none. */
static unsigned their_long_suits(const bid_auction *auction)
{
    const bid_ranges *left = &auction->shown[cr_seat_after(auction->round.turn, BID_LEFT)];
    const bid_ranges *right = &auction->shown[cr_seat_after(auction->round.turn, BID_RIGHT)];
    unsigned suits = 0;
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (left->suits[suit].least >= 5 || right->suits[suit].least >= 5) suits |= 1U << suit;
    return suits & ~bid_our_suits(auction);
}

void bid_add_row_rules(const bid_row *row, const bid_auction *auction, const bid_names *names,
                       bid_rules *rules)
{
    int first = rules->count;
    bool is_variable = names->strains[row->name] == BID_UNBOUND;
    unsigned skipped = row->is_artificial || row->call != CR_FIRST_BID ? 0
                       : is_variable                                   ? bid_their_suits(auction)
                                                                       : their_long_suits(auction);
    cr_suit lowest = is_variable ? CR_CLUBS : (cr_suit)names->strains[row->name];
    cr_suit highest = is_variable ? CR_SPADES : lowest;
    for (cr_suit strain = lowest; strain <= highest; strain++) {
        bid_names bound = *names;
        if (skipped >> strain & 1 || !bid_bind(&bound, row->name, strain)) continue;
        cr_bridge_call call = row->call;
        if (call == CR_FIRST_BID)
            call = cr_bridge_bid(bid_level_of(row->level, auction->round.contract.bid, strain),
                                 strain);
        if (call >= CR_BRIDGE_CALLS || rules->taken >> call & 1 ||
            !cr_bridge_may_call(&auction->round, call))
            continue;
        rule_builder made = {auction, bound, bid_rule_for(call), strain, strain, false};
        made.rule.is_artificial = row->is_artificial;
        made.rule.tag = row->tag;
        made.rule.purpose = row->purpose;
        if (!apply_conditions(&made, row)) continue;
        if (!row->is_artificial && bid_has_only_passed(auction)) made.rule.force = BID_NOT_FORCING;
        bid_rules_add(rules, &made.rule);
        if (rules->is_complete) return;
        for (int i = rules->count - 1; i > first && comes_before(&made.rule, &rules->all[i - 1]);
             i--) {
            rules->all[i] = rules->all[i - 1];
            rules->all[i - 1] = made.rule;
        }
    }
}
