#include "bots/bridge/bidding/system/heading.h"

/* The bids at a level, or at any for 0, whose strain can have this name, or any for -1. */
static uint64_t bids_like(int level, int name)
{
    uint64_t calls = 0;
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        bool is_other_strain =
            name >= 0 && name < BID_FIRST_VARIABLE && (int)cr_bridge_strain(bid) != name;
        if (!is_other_strain && (!level || cr_bridge_level(bid) == level))
            calls |= UINT64_C(1) << bid;
    }
    return calls;
}

/* A bid, such as "1M", "^x" or "2?". */
static bool parse_bid(cr_text text, bid_call_pattern *pattern)
{
    char sign = text.start[0];
    if (sign != '?' && !bid_is_level_sign(sign)) return false;
    bid_take_sign(&text, sign);
    if (!bid_take_sign(&text, '?') && (pattern->name = bid_take_name(&text)) < 0) return false;
    if (sign == '_' || sign == '^') pattern->level = sign;
    pattern->calls = bids_like(sign == '?' || pattern->level ? 0 : sign - '0', pattern->name);
    return !text.size;
}

/* A tag, such as "reverse", or "reverse:z" to name the strain that was bid. */
static bool parse_tag(cr_text text, bid_call_pattern *pattern)
{
    pattern->tag = bid_take_until(&text, ':');
    if (!text.size) return true;
    pattern->name = bid_take_name(&text);
    pattern->calls = bids_like(0, pattern->name);
    return pattern->name >= 0 && !text.size;
}

static bool parse_pattern(cr_text text, bid_call_pattern *pattern)
{
    *pattern = (bid_call_pattern){.calls = UINT64_MAX, .name = -1};
    if (!text.size) return false;
    if (text.start[0] >= 'a') return parse_tag(text, pattern);
    if (bid_take_sign(&text, '-'))
        pattern->calls = UINT64_C(1) << CR_CALL_PASS;
    else if (bid_take_sign(&text, 'X'))
        pattern->calls = UINT64_C(1)
                         << (bid_take_sign(&text, 'X') ? CR_CALL_REDOUBLE : CR_CALL_DOUBLE);
    else if (!bid_take_sign(&text, '*'))
        return parse_bid(text, pattern);
    return !text.size;
}

static bool parse_sequence(cr_text text, bid_heading_store *store, bid_sequence *sequence)
{
    *sequence = (bid_sequence){.patterns = store->patterns + store->pattern_count,
                               .partners_calls = UINT64_MAX,
                               .last_calls = UINT64_MAX};
    for (cr_text word; (word = bid_take_word(&text)).size;) {
        if (!sequence->length && bid_is_same_text(word, cr_text_of("..."))) {
            sequence->starts_anywhere = true;
            continue;
        }
        sequence->length++;
        sequence->partners_calls = sequence->last_calls;
        sequence->last_calls = 0;
        while (word.size) {
            if (store->pattern_count == BID_MAX_PATTERNS) return false;
            bid_call_pattern *pattern = &store->patterns[store->pattern_count++];
            if (!parse_pattern(bid_take_until(&word, '/'), pattern)) return false;
            pattern->ends_word = !word.size;
            sequence->last_calls |= pattern->calls;
        }
    }
    return true;
}

bool bid_parse_heading(const char *text, bid_heading_store *store, bid_heading *heading)
{
    *heading = (bid_heading){store->sequences + store->sequence_count, 0};
    cr_text rest = cr_text_of(text);
    do {
        if (store->sequence_count == BID_MAX_SEQUENCES) return false;
        if (!parse_sequence(bid_take_until(&rest, ','), store,
                            &store->sequences[store->sequence_count++]))
            return false;
        heading->count++;
    } while (rest.size);
    return true;
}

static cr_bridge_call bid_before(const cr_bridge_round *round, int place)
{
    while (place-- > 0)
        if (round->calls[place] >= CR_FIRST_BID) return round->calls[place];
    return CR_CALL_PASS;
}

static bool has_tag(const bid_auction *auction, int place, cr_text tag)
{
    return auction->round.call_count - place <= BID_REMEMBERED_TAGS &&
           bid_is_same_text(tag, auction->tags[place % BID_REMEMBERED_TAGS]);
}

static bool matches_call(const bid_call_pattern *pattern, const bid_auction *auction, int place,
                         bid_names *names)
{
    cr_bridge_call call = auction->round.calls[place];
    if (!(pattern->calls >> call & 1)) return false;
    if (pattern->tag.size && !has_tag(auction, place, pattern->tag)) return false;
    if (pattern->level &&
        cr_bridge_level(call) != bid_level_of(pattern->level, bid_before(&auction->round, place),
                                              cr_bridge_strain(call)))
        return false;
    return pattern->name < 0 || bid_bind(names, pattern->name, cr_bridge_strain(call));
}

/* Whether the calls from `place` to the last are those of the sequence. */
static bool matches_from(const bid_sequence *sequence, const bid_auction *auction, int place,
                         bid_names *names)
{
    *names = bid_no_variables();
    for (const bid_call_pattern *pattern = sequence->patterns; place < auction->round.call_count;
         place++) {
        bool is_matched = false;
        do {
            is_matched = is_matched || matches_call(pattern, auction, place, names);
        } while (!pattern++->ends_word);
        if (!is_matched) return false;
    }
    return true;
}

/* Every call tries some hundreds of sequences. Most fail on their length or their last two calls.
 */
bool bid_heading_matches(bid_heading heading, const bid_auction *auction, bid_names *names)
{
    int count = auction->round.call_count;
    const cr_bridge_call *calls = auction->round.calls;
    for (int i = 0; i < heading.count; i++) {
        const bid_sequence *sequence = &heading.sequences[i];
        int place = count - sequence->length;
        if (sequence->starts_anywhere ? place < 0 : place != auction->opening) continue;
        if (count >= 2 && !(sequence->last_calls >> calls[count - 1] &
                            sequence->partners_calls >> calls[count - 2] & 1))
            continue;
        if (matches_from(sequence, auction, place, names)) return true;
    }
    return false;
}
