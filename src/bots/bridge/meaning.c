#include "bots/bridge/meaning.h"

/* Suit lengths between these say too little to be worth words. */
enum { SHORT_SUIT = 2, LONG_SUIT = 3 };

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

static void add_range(sentence *words, bid_range range, bool is_open, const char *unit)
{
    add_part(words, "");
    cr_buffer_add_integer(words->text, range.least);
    if (is_open) {
        cr_buffer_add_char(words->text, '+');
    } else if (range.most > range.least) {
        cr_buffer_add_string(words->text, "–");
        cr_buffer_add_integer(words->text, range.most);
    }
    cr_buffer_add_string(words->text, unit);
    if (range.least != 1 || range.most != 1) cr_buffer_add_char(words->text, 's');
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

void bid_describe(const bid_meaning *meaning, cr_buffer *text)
{
    static const char *const suits[] = {" club", " diamond", " heart", " spade"};
    sentence words = {text, ""};
    add_purposes(&words, meaning);
    bid_range hcp = meaning->shows.hcp;
    if (hcp.least > 0 || hcp.most < BID_MOST_POINTS)
        add_range(&words, hcp, hcp.most == BID_MOST_POINTS, " point");
    if (meaning->is_balanced) add_part(&words, "balanced");
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--) {
        bid_range length = meaning->shows.suits[suit];
        if (length.least >= LONG_SUIT || length.most <= SHORT_SUIT)
            add_range(&words, length, length.most > length.least + 2, suits[suit]);
    }
    if (!words.separator[0]) add_part(&words, "Nothing more to say");
}

bid_ranges bid_any_hand(void)
{
    bid_range any = {0, CR_BRIDGE_HAND};
    return (bid_ranges){{0, BID_MOST_POINTS}, {any, any, any, any}};
}

bool bid_ranges_fit(const bid_ranges *ranges, cr_bridge_cards hand)
{
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++)
        if (!bid_range_has(ranges->suits[suit], cr_bridge_count(hand & cr_bridge_whole_suit(suit))))
            return false;
    return bid_range_has(ranges->hcp, cr_bridge_high_card_points(hand));
}
