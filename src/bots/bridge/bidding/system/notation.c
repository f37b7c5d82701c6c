#include "bots/bridge/bidding/system/notation.h"

#include "bots/bridge/bidding/auction.h"

enum { MAJOR = BID_FIRST_VARIABLE, OTHER_MAJOR, MINOR, OTHER_MINOR, ANY_SUIT };

bid_names bid_no_variables(void)
{
    bid_names names = {{CR_CLUBS, CR_DIAMONDS, CR_HEARTS, CR_SPADES, CR_NO_SUIT}};
    memset(names.strains + BID_FIRST_VARIABLE, BID_UNBOUND, BID_NAMES - BID_FIRST_VARIABLE);
    return names;
}

bool bid_bind(bid_names *names, int name, cr_suit strain)
{
    assert(name >= 0 && name < BID_NAMES);
    if (names->strains[name] != BID_UNBOUND) return names->strains[name] == strain;
    if (strain == CR_NO_SUIT || name == OTHER_MAJOR || name == OTHER_MINOR) return false;
    if (name < ANY_SUIT && (name == MAJOR) != (strain >= CR_HEARTS)) return false;
    for (int other = BID_FIRST_VARIABLE; other < BID_TRUMPS; other++)
        if (names->strains[other] == strain && other != OTHER_MAJOR && other != OTHER_MINOR)
            return false;
    names->strains[name] = (uint8_t)strain;
    if (name < ANY_SUIT) names->strains[name + 1] = (uint8_t)(strain ^ 1);
    return true;
}

int bid_take_name(cr_text *word)
{
    /* In the order of their numbers. NT, oM and om have two letters. */
    static const char letters[] = "CDHSNMomowxyzT";
    const char *letter = word->size ? strchr(letters, word->start[0]) : NULL;
    if (!letter) return -1;
    size_t size = *letter == 'N' || *letter == 'o' ? 2 : 1;
    if (size > word->size) return -1;
    if (size == 2 && !strchr(*letter == 'N' ? "T" : "Mm", word->start[1])) return -1;
    int name = *letter == 'o' && word->start[1] == 'm' ? OTHER_MINOR : (int)(letter - letters);
    *word = (cr_text){word->start + size, word->size - size};
    return name;
}

bool bid_take_sign(cr_text *word, char sign)
{
    if (!word->size || word->start[0] != sign) return false;
    *word = (cr_text){word->start + 1, word->size - 1};
    return true;
}

cr_text bid_take_until(cr_text *text, char separator)
{
    const char *end = memchr(text->start, separator, text->size);
    cr_text taken = {text->start, end ? (size_t)(end - text->start) : text->size};
    size_t dropped = taken.size + (end != NULL);
    *text = (cr_text){text->start + dropped, text->size - dropped};
    return taken;
}

cr_text bid_take_word(cr_text *text)
{
    const char *end = text->start + text->size;
    const char *start = text->start;
    while (start < end && *start == ' ') start++;
    const char *stop = start;
    while (stop < end && *stop != ' ') stop++;
    *text = (cr_text){stop, (size_t)(end - stop)};
    return (cr_text){start, (size_t)(stop - start)};
}

int bid_level_of(char sign, cr_bridge_call last_bid, cr_suit strain)
{
    if (sign == '_' || sign == '^') return bid_cheapest_level(last_bid, strain) + (sign == '^');
    assert(sign >= '1' && sign <= '7');
    return sign - '0';
}
