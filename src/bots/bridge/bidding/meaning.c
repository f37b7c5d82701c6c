#include "bots/bridge/bidding/meaning.h"

/* Suit lengths between these say too little to be worth words. */
enum { SHORT_SUIT = 2, LONG_SUIT = 3 };

/* In points. A range is cut to the usual hands only where that tells much more. */
enum { MIN_TRIM = 3, WEAK_HAND = 4, HIGH_LIMIT = 18 };

/* A sentence's parts: the next is preceded by `separator`. */
typedef struct {
    cr_buffer *text;
    const char *separator;
} sentence;

static void add_part(sentence *words, const char *part)
{
    cr_buffer_add_string(words->text, words->separator);
    cr_buffer_add_string(words->text, part);
    words->separator = ", ";
}

static void add_range(cr_buffer *text, bid_range range, bool is_open, const char *unit)
{
    cr_buffer_add_integer(text, range.least);
    if (is_open) {
        cr_buffer_add_char(text, '+');
    } else if (range.most > range.least) {
        cr_buffer_add_string(text, "–");
        cr_buffer_add_integer(text, range.most);
    }
    cr_buffer_add_string(text, unit);
    if (range.least != 1 || range.most != 1) cr_buffer_add_char(text, 's');
}

static void add_purposes(sentence *words, const bid_meaning *meaning)
{
    for (int i = 0; i < meaning->purpose_count; i++) {
        cr_text purpose = meaning->purposes[i];
        if (i > 0) {
            cr_buffer_add_string(words->text, ", or ");
            cr_buffer_add_char(words->text, (char)(purpose.start[0] - 'A' + 'a'));
            purpose = (cr_text){purpose.start + 1, purpose.size - 1};
        }
        cr_buffer_add(words->text, purpose);
        words->separator = ": ";
    }
}

static void add_points(sentence *words, const bid_summary *summary)
{
    bid_range hcp = summary->ranges.hcp;
    bid_range usual = summary->usual_hcp;
    bool trims_least = usual.least >= hcp.least + MIN_TRIM && usual.least > WEAK_HAND;
    bool trims_most = usual.most <= hcp.most - MIN_TRIM && usual.most < HIGH_LIMIT;
    if (trims_least) hcp.least = usual.least;
    if (trims_most) hcp.most = usual.most;
    bool is_open = hcp.most == BID_MAX_POINTS;
    if (hcp.least == 0 && hcp.most >= HIGH_LIMIT) return;
    add_part(words, trims_least || trims_most ? "usually " : "");
    add_range(words->text, hcp, is_open, " point");
}

static void add_shape(sentence *words, const bid_summary *summary)
{
    static const char *const suits[] = {" club", " diamond", " heart", " spade"};
    if (summary->is_balanced) add_part(words, "balanced");
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        bid_range length = summary->ranges.suits[suit];
        bool is_long = length.least >= LONG_SUIT + summary->is_balanced;
        if (summary->omitted_suits >> suit & 1 || (!is_long && length.most > SHORT_SUIT)) continue;
        add_part(words, "");
        add_range(words->text, length, length.most > length.least + 2, suits[suit]);
    }
}

void bid_describe(const bid_meaning *meaning, cr_buffer *text)
{
    size_t start = text->size;
    sentence words = {text, ""};
    add_purposes(&words, meaning);
    add_points(&words, &meaning->summary);
    add_shape(&words, &meaning->summary);
    if (meaning->is_game_forcing) add_part(&words, "forcing to game");
    if (text->size == start) add_part(&words, "Nothing to say");
    if (text->size > start && text->bytes[start] >= 'a')
        text->bytes[start] = (char)(text->bytes[start] - 'a' + 'A');
}

bid_ranges bid_any_hand(void)
{
    bid_range any = {0, CR_BRIDGE_HAND};
    return (bid_ranges){{0, BID_MAX_POINTS}, {any, any, any, any}};
}

static bid_range range_union(bid_range one, bid_range other)
{
    if (other.least < one.least) one.least = other.least;
    if (other.most > one.most) one.most = other.most;
    return one;
}

bid_ranges bid_ranges_union(const bid_ranges *one, const bid_ranges *other)
{
    bid_ranges both = {.hcp = range_union(one->hcp, other->hcp)};
    for (int suit = 0; suit < 4; suit++)
        both.suits[suit] = range_union(one->suits[suit], other->suits[suit]);
    return both;
}

static bool intersect_range(bid_range *range, bid_range other)
{
    if (other.least > range->least) range->least = other.least;
    if (other.most < range->most) range->most = other.most;
    return range->least <= range->most;
}

bool bid_ranges_intersect(bid_ranges *ranges, const bid_ranges *other)
{
    for (int suit = 0; suit < 4; suit++)
        if (!intersect_range(&ranges->suits[suit], other->suits[suit])) return false;
    return intersect_range(&ranges->hcp, other->hcp);
}

bool bid_ranges_fit(const bid_ranges *ranges, cr_bridge_cards hand)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (!bid_range_has(ranges->suits[suit], cr_bridge_count(hand & cr_bridge_whole_suit(suit))))
            return false;
    return bid_range_has(ranges->hcp, cr_bridge_high_card_points(hand));
}
