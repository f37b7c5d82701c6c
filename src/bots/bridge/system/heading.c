#include "bots/bridge/system/heading.h"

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
static bool matches_sequence(cr_text sequence, const bid_auction *auction, bid_names *names)
{
    int place = auction->opening;
    cr_text word = bid_take_word(&sequence);
    if (word.size && word.start[0] == '.') {
        place = auction->round.call_count;
        for (cr_text rest = sequence; bid_take_word(&rest).size;) place--;
        if (place < 0) return false;
        word = bid_take_word(&sequence);
    }
    for (; word.size && place < auction->round.call_count; word = bid_take_word(&sequence))
        if (!matches_word(word, auction, place++, names)) return false;
    return !word.size && place == auction->round.call_count;
}

bool bid_heading_matches(const char *text, const bid_auction *auction, bid_names *names)
{
    cr_text heading = cr_text_of(text);
    do {
        *names = bid_no_variables();
        if (matches_sequence(bid_take_until(&heading, ','), auction, names)) return true;
    } while (heading.size);
    return false;
}
