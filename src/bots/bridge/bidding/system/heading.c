#include "bots/bridge/bidding/system/heading.h"

static cr_bridge_call bid_before(const cr_bridge_round *round, int place)
{
    while (place-- > 0)
        if (round->calls[place] >= CR_FIRST_BID) return round->calls[place];
    return CR_CALL_PASS;
}

static bool binds_strain(cr_text name, cr_bridge_call call, bid_names *names)
{
    return call >= CR_FIRST_BID && bid_bind(names, bid_take_name(&name), cr_bridge_strain(call));
}

/* A tag, such as "reverse", or "reverse:z" to name the strain that was bid. */
static bool matches_tag(cr_text word, const bid_auction *auction, int place, bid_names *names)
{
    cr_text tag = auction->tags[place % BID_REMEMBERED_TAGS];
    if (!tag.size || auction->round.call_count - place > BID_REMEMBERED_TAGS) return false;
    if (!bid_is_same_text(bid_take_until(&word, ':'), tag)) return false;
    return !word.size || binds_strain(word, auction->round.calls[place], names);
}

static bool matches_call(cr_text word, const bid_auction *auction, int place, bid_names *names)
{
    cr_bridge_call call = auction->round.calls[place];
    char sign = word.start[0];
    if (sign == '*') return true;
    if (sign == '-') return call == CR_CALL_PASS;
    if (sign == 'X') return call == (word.size == 1 ? CR_CALL_DOUBLE : CR_CALL_REDOUBLE);
    if (sign >= 'a') return matches_tag(word, auction, place, names);
    if (call < CR_FIRST_BID) return false;
    if (sign != '?' &&
        cr_bridge_level(call) !=
            bid_level_of(sign, bid_before(&auction->round, place), cr_bridge_strain(call)))
        return false;
    return word.start[1] == '?' ||
           binds_strain((cr_text){word.start + 1, word.size - 1}, call, names);
}

/* A word is one or more calls, separated by slashes. */
static bool matches_word(cr_text word, const bid_auction *auction, int place, bid_names *names)
{
    while (word.size)
        if (matches_call(bid_take_until(&word, '/'), auction, place, names)) return true;
    return false;
}

/* A sequence runs from the opening bid, or after "..." from anywhere, to the last call. */
static bool matches_sequence(cr_text sequence, int words, const bid_auction *auction,
                             bid_names *names)
{
    int place = auction->round.call_count - words;
    bool starts_anywhere = sequence.start[0] == '.';
    if (starts_anywhere ? ++place < 0 : place != auction->opening) return false;
    if (starts_anywhere) bid_take_word(&sequence);
    *names = bid_no_variables();
    for (; place < auction->round.call_count; place++)
        if (!matches_word(bid_take_word(&sequence), auction, place, names)) return false;
    return true;
}

/* Every call tries some hundreds of sequences, and most fail on their number of words alone. */
bool bid_heading_matches(const char *heading, const bid_auction *auction, bid_names *names)
{
    for (const char *end = heading;; heading = end += strlen(", ")) {
        int words = *heading != '\0';
        for (; *end && *end != ','; end++) words += *end == ' ';
        if (matches_sequence((cr_text){heading, (size_t)(end - heading)}, words, auction, names))
            return true;
        if (!*end) return false;
    }
}
