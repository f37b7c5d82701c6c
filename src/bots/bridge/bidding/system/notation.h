/* The words that headings and rows share. docs/bridge/bidding.md describes the notation. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_NOTATION_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_NOTATION_H

#include "rules/bridge/bridge.h"

/* The names of strains. Those from BID_FIRST_VARIABLE on stand for suits, no two for the same;
 * but BID_TRUMPS, which only rows use, is whatever bid_trump_suit gives. */
enum {
    BID_FIRST_VARIABLE = CR_NO_SUIT + 1,
    BID_TRUMPS = BID_FIRST_VARIABLE + 8,
    BID_NAMES,
    BID_UNBOUND = 255
};

typedef struct {
    uint8_t strains[BID_NAMES]; /* what each name stands for, or BID_UNBOUND */
} bid_names;

bid_names bid_no_variables(void);

/* Lets a name stand for a strain. False where it cannot. */
bool bid_bind(bid_names *names, int name, cr_suit strain);

/* Takes a strain's name from the front of a word; -1 where there is none. */
int bid_take_name(cr_text *word);

static inline bool bid_is_same_text(cr_text one, cr_text other)
{
    return one.size == other.size && memcmp(one.start, other.start, one.size) == 0;
}

/* Takes a character from the front of a word, if it is there. */
bool bid_take_sign(cr_text *word, char sign);

/* Takes all before the next `separator` from the front of the text, and drops that separator. */
cr_text bid_take_until(cr_text *text, char separator);

/* Takes the next word, which is empty at the end. */
cr_text bid_take_word(cr_text *text);

static inline bool bid_is_level_sign(char sign)
{
    return (sign >= '1' && sign <= '7') || sign == '_' || sign == '^';
}

/* The level that "1" to "7", "_" (the cheapest) or "^" (a jump) stands for, after `last_bid`. */
int bid_level_of(char sign, cr_bridge_call last_bid, cr_suit strain);

#endif
