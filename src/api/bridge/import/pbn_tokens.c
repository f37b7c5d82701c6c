#include "api/bridge/import/pbn_tokens.h"

#include <ctype.h>

pbn_reader pbn_open(cr_text text)
{
    return (pbn_reader){.rest = text, .line = 1, .line_is_empty = true, .open_until = text.start};
}

/* A NUL is padding that some programs leave. */
static size_t blank_size(cr_text text)
{
    return text.size && !text.start[0] ? 1 : cr_text_blank(text);
}

static void skip_blanks(cr_text *text)
{
    for (size_t size; (size = blank_size(*text));) cr_text_cut(text, size);
}

static cr_text take_rest_of_line(cr_text *text)
{
    cr_text copy = *text;
    return cr_text_cut(text, cr_text_line(&copy).size);
}

/* Moves on to `rest`, over any line ends between. */
static void advance(pbn_reader *reader, cr_text rest)
{
    reader->line += cr_text_line_ends(cr_text_cut(&reader->rest, reader->rest.size - rest.size));
}

/* Takes `[Name "`, with any blanks between the parts, and returns the name or nothing. */
static cr_text take_tag_start(cr_text *text)
{
    cr_text name = {text->start, 0};
    if (!cr_text_take(text, "[")) return name;
    skip_blanks(text);
    name.start = text->start;
    for (; text->size && (isalnum((unsigned char)text->start[0]) || text->start[0] == '_');
         name.size++)
        cr_text_cut(text, 1);
    skip_blanks(text);
    if (!cr_text_take(text, "\"")) name.size = 0;
    return name;
}

bool pbn_starts_deal(cr_text text)
{
    return cr_text_is(take_tag_start(&text), "Deal");
}

/* A value ends at the first quote that "]" follows. Programs forget to escape the quotes in names,
 * and the backslash that ends a path, so escapes are not trusted; no tag that we read has any. */
static bool take_tag_value(cr_text *text, cr_text *value)
{
    value->start = text->start;
    while (text->size && !cr_text_line_end(*text)) {
        value->size = (size_t)(text->start - value->start);
        if (cr_text_cut(text, 1).start[0] != '"') continue;
        cr_text after = *text;
        skip_blanks(&after);
        if (!cr_text_take(&after, "]")) continue;
        *text = after;
        return true;
    }
    return false;
}

static pbn_token take_tag(pbn_reader *reader)
{
    pbn_token token = {.kind = PBN_TAG, .line = reader->line};
    cr_text rest = reader->rest;
    token.name = take_tag_start(&rest);
    if (token.name.size && take_tag_value(&rest, &token.text)) {
        advance(reader, rest);
        return token;
    }
    token.kind = PBN_BROKEN_TAG;
    token.text = take_rest_of_line(&reader->rest);
    return token;
}

/* Comments do not nest, so one that lacks its "}" would run on to a later game's, and swallow the
 * games between. A "{" that comes after a Deal tag gives that away. */
static bool skip_closed_comment(pbn_reader *reader)
{
    cr_text rest = reader->rest;
    if (rest.start < reader->open_until) return false;
    bool holds_deal = false;
    for (; rest.size && !(holds_deal && rest.start[0] == '{'); cr_text_cut(&rest, 1)) {
        if (cr_text_take(&rest, "}")) {
            advance(reader, rest);
            return true;
        }
        if (rest.start[0] == '[' && pbn_starts_deal(rest)) holds_deal = true;
    }
    reader->open_until = rest.start;
    return false;
}

static pbn_token take_open_comment(pbn_reader *reader)
{
    pbn_token token = {.kind = PBN_OPEN_COMMENT, .line = reader->line};
    take_rest_of_line(&reader->rest);
    for (cr_text rest = reader->rest; rest.size; rest = reader->rest) {
        cr_text_line(&rest);
        cr_text line = cr_text_trim(take_rest_of_line(&rest));
        if (line.size == 0 || line.start[0] == '[') break;
        advance(reader, rest);
    }
    return token;
}

/* A quoted string, as in a table's row, is one word whatever it holds. */
static pbn_token take_word(pbn_reader *reader)
{
    cr_text rest = reader->rest;
    if (cr_text_cut(&rest, 1).start[0] == '"') {
        while (rest.size && !cr_text_line_end(rest) && !cr_text_take(&rest, "\""))
            if (!cr_text_take(&rest, "\\\"")) cr_text_cut(&rest, 1);
    } else {
        while (rest.size && !blank_size(rest) && !strchr("[{};", rest.start[0]))
            cr_text_cut(&rest, 1);
    }
    cr_text word = cr_text_cut(&reader->rest, reader->rest.size - rest.size);
    return (pbn_token){.kind = PBN_WORD, .line = reader->line, .text = word};
}

pbn_token pbn_next(pbn_reader *reader)
{
    cr_text *rest = &reader->rest;
    while (rest->size) {
        bool was_empty = reader->line_is_empty;
        if (cr_text_cut(rest, cr_text_line_end(*rest)).size) {
            reader->line_is_empty = true;
            reader->line++;
            if (was_empty) return (pbn_token){.kind = PBN_EMPTY_LINE, .line = reader->line - 1};
            continue;
        }
        if (cr_text_cut(rest, blank_size(*rest)).size) continue;

        reader->line_is_empty = false;
        char next = rest->start[0];
        if (next == '[') return take_tag(reader);
        if (next == ';' || (next == '%' && was_empty))
            take_rest_of_line(rest);
        else if (next == '}') /* left over where a writer nested comments */
            cr_text_cut(rest, 1);
        else if (next != '{')
            return take_word(reader);
        else if (!skip_closed_comment(reader))
            return take_open_comment(reader);
    }
    return (pbn_token){.kind = PBN_END, .line = reader->line};
}
