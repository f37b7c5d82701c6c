#include "formats/pbn/tokens.h"

#include <ctype.h>

pbn_reader pbn_open(cr_text text)
{
    return (pbn_reader){.rest = text,
                        .line = 1,
                        .line_is_empty = true,
                        .flat_until = text.start,
                        .open_until = text.start};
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

/* Takes `Name "`, with any blanks before the parts, and returns the name or nothing. */
static cr_text take_tag_name(cr_text *text)
{
    skip_blanks(text);
    cr_text name = {text->start, 0};
    for (; text->size && (isalnum((unsigned char)text->start[0]) || text->start[0] == '_');
         name.size++)
        cr_text_cut(text, 1);
    skip_blanks(text);
    if (!cr_text_take(text, "\"")) name.size = 0;
    return name;
}

bool pbn_starts_deal(cr_text text)
{
    return cr_text_take(&text, "[") && cr_text_is(take_tag_name(&text), "Deal");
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

/* Takes all that follows a tag's "[", if it is well formed. The token gets the name in any case. */
static bool take_tag_parts(cr_text *text, pbn_token *token)
{
    token->name = take_tag_name(text);
    return token->name.size && take_tag_value(text, &token->text);
}

static bool is_tag_without_bracket(cr_text text)
{
    cr_text line = cr_text_line(&text);
    return take_tag_parts(&line, &(pbn_token){0});
}

static pbn_token take_tag(pbn_reader *reader)
{
    pbn_token token = {.kind = PBN_TAG, .line = reader->line};
    cr_text rest = reader->rest;
    bool has_bracket = cr_text_take(&rest, "[");
    if (take_tag_parts(&rest, &token) && has_bracket) {
        advance(reader, rest);
        return token;
    }
    token.kind = PBN_BROKEN_TAG;
    token.text = take_rest_of_line(&reader->rest);
    return token;
}

/* Takes blanks and then whole tags, and returns whether there was a tag. */
static bool take_whole_tags(cr_text *text)
{
    for (bool found = false;; found = true) {
        skip_blanks(text);
        cr_text rest = *text;
        if (!cr_text_take(&rest, "[") || !take_tag_parts(&rest, &(pbn_token){0})) return found;
        *text = rest;
    }
}

typedef enum { NO_MARK, OPENING_BRACE, CLOSING_BRACE, GAMES_TAG } comment_mark;

/* Moves through a comment, past the next thing that bears on where it ends. Tags that start a line
 * may well be a game's and not quoted, as may a Deal tag anywhere; braces in the former are text.
 */
static comment_mark take_mark(cr_text *text)
{
    while (text->size) {
        cr_text here = *text;
        char next = cr_text_cut(text, 1).start[0];
        if (next == '{') return OPENING_BRACE;
        if (next == '}') return CLOSING_BRACE;
        if (next == '[' && pbn_starts_deal(here)) return GAMES_TAG;
        if ((next == '\n' || next == '\r') && take_whole_tags(text)) return GAMES_TAG;
    }
    return NO_MARK;
}

/* Comments do not nest, but writers nest them. That is believed where the braces balance before
 * any tag follows an inner one. */
static bool skip_balanced_comment(pbn_reader *reader)
{
    cr_text rest = reader->rest;
    if (rest.start < reader->flat_until) return false;
    int opened = 0;
    int closed = 0;
    for (comment_mark mark; (mark = take_mark(&rest)) && !(mark == GAMES_TAG && opened > 1);) {
        opened += mark == OPENING_BRACE;
        closed += mark == CLOSING_BRACE;
        if (closed < opened) continue;
        advance(reader, rest);
        return true;
    }
    reader->flat_until = rest.start;
    return false;
}

/* A comment that lacks its "}" would run on to a later comment's, and swallow the tags between. A
 * "{" that comes after a tag gives that away. */
static bool skip_flat_comment(pbn_reader *reader)
{
    cr_text rest = reader->rest;
    if (rest.start < reader->open_until) return false;
    bool holds_tag = false;
    for (comment_mark mark; (mark = take_mark(&rest)) && !(mark == OPENING_BRACE && holds_tag);) {
        holds_tag |= mark == GAMES_TAG;
        if (mark != CLOSING_BRACE) continue;
        advance(reader, rest);
        return true;
    }
    reader->open_until = rest.start - 1;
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

static bool holds_a_tag(cr_text comment)
{
    return memmem(comment.start, comment.size, "\"]", 2) != NULL;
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
        if (next == '[' || (was_empty && is_tag_without_bracket(*rest))) return take_tag(reader);
        if (next == ';' || (next == '%' && was_empty)) {
            cr_text comment = take_rest_of_line(rest);
            if (reader->line == 1 && !rest->size && holds_a_tag(comment))
                return (pbn_token){.kind = PBN_LOST_LINES, .line = 1};
        } else if (next == '}') { /* left over where a writer nested comments */
            cr_text_cut(rest, 1);
        } else if (next != '{') {
            return take_word(reader);
        } else if (!skip_balanced_comment(reader) && !skip_flat_comment(reader)) {
            return take_open_comment(reader);
        }
    }
    return (pbn_token){.kind = PBN_END, .line = reader->line};
}
