#include "bots/bridge/bidding/system/row.h"

enum { ALL_SUITS = 15 };

typedef enum {
    /* Suit lengths. */
    ONE_SUIT,
    MAJORS,
    MINORS,
    UNBID,
    THEIRS,
    FIT,
    LONGEST,
    BAL,
    SEMIBAL,
    UNBAL,
    /* Points. */
    HCP,
    PTS,
    SUPPORT,
    RULE_OF_TWENTY,
    RULE_OF_FIFTEEN,
    COMBINED_NT,
    COMBINED,
    /* Honours. */
    STOPPER,
    ALL_STOPPED,
    FAIR,
    GOOD,
    TOP_HONOURS,
    ACES,
    KINGS,
    OUR_ACES,
    OUR_KINGS,
    /* The auction. */
    SEAT,
    LEVEL,
    PASSED,
    UNPASSED,
    VUL,
    NONVUL,
    NEW,
    ABOVE,
    BELOW,
    SIDE_SILENT,
    FIRST_ACTION,
    MAJOR,
    MINOR,
    /* What partner is told. */
    FORCING,
    GAME_FORCING,
    TAG,
    UNKNOWN,
} keyword;

static const char keywords[UNKNOWN][16] = {
    [MAJORS] = "majors",
    [MINORS] = "minors",
    [UNBID] = "unbid",
    [THEIRS] = "theirs",
    [FIT] = "fit",
    [LONGEST] = "longest",
    [BAL] = "bal",
    [SEMIBAL] = "semibal",
    [UNBAL] = "unbal",
    [PTS] = "pts",
    [SUPPORT] = "support",
    [RULE_OF_TWENTY] = "rule_of_twenty",
    [RULE_OF_FIFTEEN] = "rule_of_fifteen",
    [COMBINED_NT] = "combined_nt",
    [COMBINED] = "combined",
    [STOPPER] = "stopper",
    [ALL_STOPPED] = "all_stopped",
    [FAIR] = "fair",
    [GOOD] = "good",
    [TOP_HONOURS] = "top_honours",
    [ACES] = "aces",
    [KINGS] = "kings",
    [OUR_ACES] = "our_aces",
    [OUR_KINGS] = "our_kings",
    [SEAT] = "seat",
    [LEVEL] = "level",
    [PASSED] = "passed",
    [UNPASSED] = "unpassed",
    [VUL] = "vul",
    [NONVUL] = "nonvul",
    [NEW] = "new",
    [ABOVE] = "above",
    [BELOW] = "below",
    [SIDE_SILENT] = "side_silent",
    [FIRST_ACTION] = "first_action",
    [MAJOR] = "major",
    [MINOR] = "minor",
    [FORCING] = "F",
    [GAME_FORCING] = "GF",
};

/* One word of a row's conditions, such as "12-14", "M4+", "S>=H", "support10-12" or "stopper:x". */
typedef struct {
    keyword key;
    int name;        /* the strain that it begins with or has after a colon; -1 for none */
    int rival;       /* the strain after ">" or ">="; -1 for none */
    int least, most; /* its range; or in `least`, the lead over the rival */
    cr_text tag;
} condition;

static bool take_sign(cr_text *word, char sign)
{
    if (!word->size || word->start[0] != sign) return false;
    *word = (cr_text){word->start + 1, word->size - 1};
    return true;
}

/* -1 where there is none. */
static int take_number(cr_text *word)
{
    int number = -1;
    while (word->size && word->start[0] >= '0' && word->start[0] <= '9') {
        number = (number < 0 ? 0 : 10 * number) + word->start[0] - '0';
        take_sign(word, word->start[0]);
    }
    return number;
}

static keyword take_keyword(cr_text *word, int *name)
{
    cr_text letters = {word->start, 0};
    while (letters.size < word->size && word->start[letters.size] >= 'A') letters.size++;
    *word = (cr_text){word->start + letters.size, word->size - letters.size};
    if (!letters.size) return HCP;
    if (letters.size <= 2 && (*name = bid_take_name(&letters)) >= 0)
        return letters.size ? UNKNOWN : ONE_SUIT;
    for (keyword key = MAJORS; key < UNKNOWN && letters.size < sizeof keywords[0]; key++)
        if (keywords[key][0] == letters.start[0] && !keywords[key][letters.size] &&
            memcmp(keywords[key], letters.start, letters.size) == 0)
            return key;
    return UNKNOWN;
}

static condition read_condition(cr_text word)
{
    condition read = {.name = -1, .rival = -1};
    if (take_sign(&word, '=')) return (condition){TAG, -1, -1, .tag = word};
    read.key = take_keyword(&word, &read.name);
    if (take_sign(&word, '>')) {
        read.least = !take_sign(&word, '=');
        read.rival = bid_take_name(&word);
    } else if (take_sign(&word, ':')) {
        read.name = bid_take_name(&word);
    } else {
        read.least = read.most = take_number(&word);
        if (take_sign(&word, '+')) read.most = BID_NO_LIMIT;
        if (take_sign(&word, '-')) read.most = take_number(&word);
    }
    if (word.size || (read.rival < 0 && read.most < read.least)) read.key = UNKNOWN;
    return read;
}

/* A row on its way to being a rule. */
typedef struct {
    const bid_auction *auction;
    bid_names names;
    bid_rule rule;
    cr_suit strain; /* of the call; CR_NO_SUIT unless it is a bid */
    cr_suit trumps; /* the suit whose length was given first, or else the call's */
    bool has_trumps;
} reading;

static cr_suit suit_named(const reading *row, int name)
{
    assert(name < 0 || row->names.strains[name] != BID_UNBOUND);
    return name < 0 ? row->strain : (cr_suit)row->names.strains[name];
}

static void require_lengths(reading *row, unsigned suits, condition word)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (suits >> suit & 1) bid_require_length(&row->rule, suit, word.least, word.most);
}

static void require_shape(reading *row, condition word)
{
    unsigned theirs = bid_their_suits(row->auction);
    cr_suit suit = suit_named(row, word.name);
    switch (word.key) {
    case ONE_SUIT:
        if (word.rival >= 0) {
            bid_require_longer(&row->rule, suit, suit_named(row, word.rival), word.least);
        } else {
            bid_require_length(&row->rule, suit, word.least, word.most);
            if (!row->has_trumps) row->trumps = suit;
            row->has_trumps = true;
        }
        break;
    case MAJORS: require_lengths(row, 1U << CR_HEARTS | 1U << CR_SPADES, word); break;
    case MINORS: require_lengths(row, 1U << CR_CLUBS | 1U << CR_DIAMONDS, word); break;
    case UNBID: require_lengths(row, ~(theirs | bid_our_suits(row->auction)), word); break;
    case THEIRS: require_lengths(row, theirs, word); break;
    case FIT:
        assert(suit < CR_NO_SUIT);
        word.least -= bid_player_at(row->auction, BID_PARTNER)->estimate.promised[suit];
        bid_require_length(&row->rule, suit, word.least, CR_BRIDGE_HAND);
        break;
    case LONGEST:
        for (cr_suit other = CR_CLUBS; other < CR_NO_SUIT; other++)
            if (!(theirs >> other & 1)) bid_require_longer(&row->rule, suit, other, 0);
        break;
    case BAL: row->rule.balance = BID_BALANCED; break;
    case SEMIBAL: row->rule.balance = BID_NO_SINGLETON; break;
    default: row->rule.balance = BID_UNBALANCED;
    }
}

static void require_points(reading *row, condition word)
{
    static const bid_count counts[] = {
        [PTS] = BID_LENGTH_POINTS,          [SUPPORT] = BID_DUMMY_POINTS,
        [RULE_OF_TWENTY] = BID_TWO_LONGEST, [RULE_OF_FIFTEEN] = BID_SUIT_LENGTH,
        [COMBINED_NT] = BID_STRENGTH,       [COMBINED] = BID_STRENGTH};
    if (word.key == HCP) {
        row->rule.hcp = (bid_range){(int8_t)word.least, (int8_t)word.most};
        return;
    }
    cr_suit strain = word.key == COMBINED_NT       ? CR_NO_SUIT
                     : word.key == RULE_OF_FIFTEEN ? CR_SPADES
                                                   : row->trumps;
    assert(word.key != SUPPORT || strain != CR_NO_SUIT);
    int least = BID_UNIT * word.least;
    int beyond = BID_UNIT * (word.most + 1);
    if (counts[word.key] == BID_STRENGTH) {
        least = bid_own_share(row->auction, BID_STRENGTH, strain, least);
        beyond = bid_own_share(row->auction, BID_STRENGTH, strain, beyond);
    }
    bid_require_count(&row->rule, counts[word.key], strain, least, beyond - 1);
}

static bid_range less_partners(condition word, int partners)
{
    return (bid_range){(int8_t)(word.least - partners), (int8_t)(word.most - partners)};
}

static void require_honours(reading *row, condition word)
{
    const bid_player *partner = bid_player_at(row->auction, BID_PARTNER);
    cr_suit suit = suit_named(row, word.name);
    switch (word.key) {
    case STOPPER:
        row->rule.stopped |= suit == CR_NO_SUIT ? bid_suits_to_stop(row->auction) : 1U << suit;
        break;
    case ALL_STOPPED: row->rule.stopped |= ALL_SUITS & ~bid_our_suits(row->auction); break;
    case ACES: row->rule.aces = less_partners(word, 0); break;
    case KINGS: row->rule.kings = less_partners(word, 0); break;
    case OUR_ACES: row->rule.aces = less_partners(word, partner->aces); break;
    case OUR_KINGS: row->rule.kings = less_partners(word, partner->kings); break;
    default:
        assert(suit < CR_NO_SUIT);
        row->rule.quality[suit] = (uint8_t)(BID_FAIR_SUIT + word.key - FAIR);
    }
}

static bool auction_allows(const reading *row, condition word)
{
    const bid_auction *auction = row->auction;
    bid_range range = less_partners(word, 0);
    cr_bridge_call bid =
        row->rule.call < CR_FIRST_BID ? auction->round.contract.bid : row->rule.call;
    bool has_passed = auction->round.call_count % CR_SEATS < auction->opening;
    bool has_acted = bid_player_at(auction, BID_SELF)->has_acted;
    switch (word.key) {
    case SEAT: return bid_range_has(range, auction->opening + 1);
    case LEVEL: return bid_range_has(range, cr_bridge_level(bid));
    case PASSED: return has_passed;
    case UNPASSED: return !has_passed;
    case VUL: return bid_is_vulnerable(auction);
    case NONVUL: return !bid_is_vulnerable(auction);
    case NEW:
        return !((bid_our_suits(auction) | bid_their_suits(auction)) >> suit_named(row, word.name) &
                 1);
    case ABOVE: return row->strain > suit_named(row, word.name);
    case BELOW: return row->strain < suit_named(row, word.name);
    case MAJOR: return suit_named(row, word.name) >= CR_HEARTS;
    case MINOR: return suit_named(row, word.name) < CR_HEARTS;
    case FIRST_ACTION: return !has_acted;
    default: return !has_acted && !bid_player_at(auction, BID_PARTNER)->has_acted;
    }
}

/* False where the row does not apply in this auction. */
static bool apply_conditions(reading *row, cr_text conditions)
{
    for (cr_text text; (text = bid_take_word(&conditions)).size;) {
        condition word = read_condition(text);
        assert(word.key != UNKNOWN);
        if (word.key < HCP)
            require_shape(row, word);
        else if (word.key < STOPPER)
            require_points(row, word);
        else if (word.key < SEAT)
            require_honours(row, word);
        else if (word.key == TAG)
            row->rule.tag = word.tag;
        else if (word.key >= FORCING)
            row->rule.force = word.key == FORCING ? BID_FORCING : BID_GAME_FORCING;
        else if (!auction_allows(row, word))
            return false;
    }
    return true;
}

typedef struct {
    cr_bridge_call call; /* CR_FIRST_BID for any bid */
    char level;          /* a sign for bid_level_of */
    int name;            /* of the strain */
    bool is_artificial, is_valid;
    cr_text conditions, purpose;
} columns;

static columns split(cr_text row)
{
    cr_text first = bid_take_until(&row, '|');
    cr_text word = bid_take_word(&first);
    columns read = {.name = CR_NO_SUIT, .conditions = bid_take_until(&row, '|')};
    take_sign(&row, ' ');
    read.purpose = row;
    if (take_sign(&word, 'X')) {
        read.call = take_sign(&word, 'X') ? CR_CALL_REDOUBLE : CR_CALL_DOUBLE;
    } else if (word.size && !take_sign(&word, '-')) {
        read.call = CR_FIRST_BID;
        read.level = word.start[0];
        take_sign(&word, read.level);
        read.name = bid_take_name(&word);
    }
    read.is_artificial = take_sign(&word, '!');
    read.is_valid = !word.size && read.name >= 0 && strchr("1234567_^", read.level);
    return read;
}

/* Of two long suits the higher is bid first, and of two short ones the cheaper. */
static bool comes_before(const bid_rule *rule, const bid_rule *other)
{
    cr_suit suit = cr_bridge_strain(rule->call);
    return rule->shortest[suit] >= 5 ? suit > cr_bridge_strain(other->call)
                                     : rule->call < other->call;
}

void bid_read_row(cr_text row, const bid_auction *auction, const bid_names *names, bid_rules *rules)
{
    columns read = split(row);
    assert(read.is_valid);
    int first = rules->count;
    bool is_free = names->strains[read.name] == BID_UNBOUND && !read.is_artificial;
    unsigned skipped = is_free ? bid_their_suits(auction) : 0;
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++) {
        bid_names bound = *names;
        if (skipped >> strain & 1 || !bid_bind(&bound, read.name, strain)) continue;
        cr_bridge_call call = read.call;
        if (call == CR_FIRST_BID)
            call = cr_bridge_bid(bid_level_of(read.level, auction->round.contract.bid, strain),
                                 strain);
        if (call >= CR_BRIDGE_CALLS || rules->taken >> call & 1 ||
            !cr_bridge_may_call(&auction->round, call))
            continue;
        reading made = {auction, bound, bid_rule_for(call), strain, strain, false};
        made.rule.is_artificial = read.is_artificial;
        made.rule.purpose = read.purpose;
        if (!apply_conditions(&made, read.conditions)) continue;
        if (!read.is_artificial && bid_has_only_passed(auction)) made.rule.force = BID_NOT_FORCING;
        bid_rules_add(rules, &made.rule);
        if (rules->is_complete) return;
        for (int i = rules->count - 1; i > first && comes_before(&made.rule, &rules->all[i - 1]);
             i--) {
            rules->all[i] = rules->all[i - 1];
            rules->all[i - 1] = made.rule;
        }
    }
}

bool bid_row_is_valid(cr_text row)
{
    columns read = split(row);
    for (cr_text word; (word = bid_take_word(&read.conditions)).size;)
        if (read_condition(word).key == UNKNOWN) return false;
    return read.is_valid &&
           (!read.purpose.size || (read.purpose.start[0] >= 'A' && read.purpose.start[0] <= 'Z'));
}
