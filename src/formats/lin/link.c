#include "formats/lin/link.h"

#include "base/quote.h"

/* Hands and names run from South, as in LIN. */
enum { HANDS, NAMES = 4, DEALER = 8, VULNERABLE, BOARD, AUCTION, PLAY, CLAIM, PARAMETERS };

static const char *const parameter_names[PARAMETERS + 1] = {"s",  "w", "n", "e", "sn", "wn", "nn",
                                                            "en", "d", "v", "b", "a",  "p",  "c"};

static void read_parameters(cr_text line, cr_text values[PARAMETERS])
{
    cr_text query = line;
    cr_text address = cr_text_until(&query, '?');
    /* A "?" also ends an auction that asks for the next call. */
    if (!query.size || memchr(address.start, '&', address.size)) query = line;
    query = cr_text_until(&query, '"');
    while (query.size) {
        cr_text value = cr_text_until(&query, '&');
        cr_text_take(&value, "amp;");
        int name = cr_text_index(cr_text_until(&value, '='), parameter_names);
        if (name >= 0) values[name] = cr_text_trim(value);
    }
}

bool lin_is_link(cr_text line)
{
    cr_text values[PARAMETERS] = {0};
    read_parameters(line, values);
    for (int i = HANDS; i < NAMES; i++)
        if (values[i].size && cr_suit_from_letter(values[i].start[0]) != CR_NO_SUIT) return true;
    return false;
}

/* "+" is a link's space. What would end a LIN field becomes one too. */
static void add_value(cr_buffer *out, cr_text value, bool is_in_list)
{
    while (value.size) {
        if (cr_text_take(&value, "+") || cr_text_take(&value, "|") || cr_text_take(&value, "%7C") ||
            (is_in_list && (cr_text_take(&value, ",") || cr_text_take(&value, "%2C"))))
            cr_buffer_add_char(out, ' ');
        else
            cr_buffer_add(out, cr_text_cut(&value, 1));
    }
}

static void add_pair(cr_buffer *out, const char *start, cr_text value)
{
    if (!value.size) return;
    cr_buffer_add_string(out, start);
    add_value(out, value, false);
    cr_buffer_add_char(out, '|');
}

static void add_list(cr_buffer *out, const cr_text values[CR_SEATS])
{
    for (int i = 0; i < CR_SEATS; i++) {
        add_value(out, values[i], true);
        cr_buffer_add_char(out, i < CR_SEATS - 1 ? ',' : '|');
    }
}

/* An explanation stands in parentheses, and a comment in braces. */
static const struct {
    const char *opening[2], *closing[2]; /* plain and escaped */
    const char *key;
} asides[] = {{{"(", "%28"}, {")", "%29"}, "an|"}, {{"{", "%7B"}, {"}", "%7D"}, "nt|"}};

enum { ASIDES = sizeof asides / sizeof asides[0] };

static bool take_either(cr_text *text, const char *const spellings[2])
{
    return cr_text_take(text, spellings[0]) || cr_text_take(text, spellings[1]);
}

/* Takes the opening of an aside, and returns its kind, or ASIDES where there is none. */
static int take_opening(cr_text *text)
{
    int kind = 0;
    while (kind < ASIDES && !take_either(text, asides[kind].opening)) kind++;
    return kind;
}

static void add_calls(cr_buffer *out, cr_text calls)
{
    if (calls.size && calls.start[calls.size - 1] == '?') calls.size--;
    add_pair(out, "mb|", calls);
}

static void add_cards(cr_buffer *out, cr_text cards)
{
    while ((cards = cr_text_trim(cards)).size) {
        if (cr_text_take(&cards, "+") || cr_text_take(&cards, "%20")) continue;
        size_t size = cards.size > 1 && cards.start[1] == '1' ? 3 : 2;
        add_pair(out, "pc|", cr_text_cut(&cards, size < cards.size ? size : cards.size));
    }
}

static void add_moves(cr_buffer *out, cr_text text, void (*add_run)(cr_buffer *, cr_text))
{
    while (text.size) {
        cr_text run = {text.start, 0};
        int kind = ASIDES;
        for (; text.size && (kind = take_opening(&text)) == ASIDES; run.size++)
            cr_text_cut(&text, 1);
        add_run(out, run);
        if (kind == ASIDES) return;
        cr_text aside = {text.start, 0};
        for (; text.size && !take_either(&text, asides[kind].closing); aside.size++)
            cr_text_cut(&text, 1);
        add_pair(out, asides[kind].key, aside);
    }
}

static void translate_link(cr_buffer *out, cr_text link, int line, import_problems *problems)
{
    cr_text values[PARAMETERS] = {0};
    read_parameters(link, values);
    cr_seat dealer = cr_seat_parse(values[DEALER]);
    if (dealer == CR_NO_SEAT && values[DEALER].size)
        import_report(problems, line, "%s is no seat, and is left out", CR_QUOTE(values[DEALER]));
    if (values[BOARD].size && cr_text_number(values[BOARD]) <= 0) {
        import_report(problems, line, "%s is no board number, and is left out",
                      CR_QUOTE(values[BOARD]));
        values[BOARD].size = 0;
    }
    /* The viewer does not take the dealer from the number, as a round would. */
    if (dealer == CR_NO_SEAT && values[BOARD].size) dealer = CR_NORTH;
    cr_buffer_add_string(out, "pn|");
    add_list(out, values + NAMES);
    cr_buffer_printf(out, "md|%d", dealer == CR_NO_SEAT ? 0 : 1 + (int)cr_seat_after(dealer, 2));
    add_list(out, values + HANDS);
    add_pair(out, "sv|", values[VULNERABLE]);
    add_pair(out, "ah|Board ", values[BOARD]);
    add_moves(out, values[AUCTION], add_calls);
    add_moves(out, values[PLAY], add_cards);
    add_pair(out, "mc|", values[CLAIM]);
}

void lin_translate_links(cr_buffer *out, cr_text text, import_problems *problems)
{
    for (int number = 1; text.size; number++) {
        cr_text line = cr_text_trim(cr_text_line(&text));
        if (lin_is_link(line))
            translate_link(out, line, number, problems);
        else if (line.size)
            import_report(problems, number, "%s is left out: it is no link with a hand",
                          CR_QUOTE(line));
        cr_buffer_add_char(out, '\n');
    }
}
