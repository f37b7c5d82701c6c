#include "formats/pbn/lines.h"

#include "formats/free_text.h"
#include "formats/pbn/tokens.h"

/* The standard's 255 includes the line's end. */
enum { LONGEST_LINE = 255 - 2 };

void pbn_end_line(pbn_writer *writer)
{
    cr_buffer_add_string(writer->out, "\r\n");
    writer->line_start = writer->out->size;
}

bool pbn_has_room(const pbn_writer *writer, size_t size)
{
    return writer->out->size - writer->line_start + size <= LONGEST_LINE;
}

/* One character as it is written, which no line break may split. */
typedef struct {
    char bytes[4];
    size_t size;
} character;

static character take_character(cr_text *text, const char *reserved)
{
    character next = {{free_text_take_char(text, reserved)}, 1};
    while (next.size < sizeof next.bytes && text->size && (text->start[0] & 0xC0) == 0x80)
        next.bytes[next.size++] = cr_text_cut(text, 1).start[0];
    return next;
}

/* A string cannot span lines, so what does not fit goes on in lines that other programs skip.
 * `closing` ends the first line's part. */
static bool write_string(pbn_writer *writer, const char *prefix, cr_text text, const char *closing)
{
    cr_buffer *out = writer->out;
    bool is_whole = true;
    cr_buffer_add_char(out, '"');
    cr_buffer_add_string(out, prefix);
    while (text.size) {
        character next = take_character(&text, "");
        if (next.bytes[0] == '"' || next.bytes[0] == '\\')
            next = (character){{'\\', next.bytes[0]}, 2};
        if (!pbn_has_room(writer, next.size + strlen(closing))) {
            cr_buffer_add_string(out, closing);
            pbn_end_line(writer);
            cr_buffer_add_string(out, PBN_CONTINUATION);
            closing = "\"";
            is_whole = false;
        }
        cr_buffer_add(out, (cr_text){next.bytes, next.size});
    }
    cr_buffer_add_string(out, closing);
    return is_whole;
}

bool pbn_write_string(pbn_writer *writer, const char *prefix, cr_text text)
{
    return write_string(writer, prefix, text, "\"");
}

void pbn_write_text_tag(pbn_writer *writer, const char *name, const char *prefix, cr_text text)
{
    cr_buffer_add_char(writer->out, '[');
    cr_buffer_add_string(writer->out, name);
    cr_buffer_add_char(writer->out, ' ');
    write_string(writer, prefix, text, "\"]");
    pbn_end_line(writer);
}

void pbn_write_tag(pbn_writer *writer, const char *name, const char *value)
{
    pbn_write_text_tag(writer, name, value, cr_text_of(""));
}

/* The size of the word that starts the text, or 0 where no line could hold it. */
static size_t word_size(cr_text text)
{
    for (size_t size = 0; size < LONGEST_LINE - 2; size++)
        if (size == text.size || (unsigned char)text.start[size] <= ' ') return size;
    return 0;
}

/* Many readers take a line that starts with "[" for a tag, and one with "%" for a directive. */
static void wrap_comment(pbn_writer *writer, char next)
{
    pbn_end_line(writer);
    if (next == '[' || next == '%') cr_buffer_add_char(writer->out, ' ');
}

/* A comment has no escapes, and some readers let its braces nest. It keeps its own lines, and a
 * long one is wrapped. Each line leaves room for the closing brace. */
void pbn_write_comment(pbn_writer *writer, cr_text text)
{
    bool starts_line = false;
    cr_buffer_add_char(writer->out, '{');
    while (text.size) {
        if (cr_text_cut(&text, cr_text_line_end(text)).size) {
            pbn_end_line(writer);
            starts_line = true;
            continue;
        }
        character next = take_character(&text, starts_line ? "{}[%" : "{}");
        starts_line &= !cr_is_visible(next.bytes[0]);
        if (next.bytes[0] == ' ' && text.size && !pbn_has_room(writer, word_size(text) + 2)) {
            wrap_comment(writer, text.start[0]);
            continue;
        }
        if (!pbn_has_room(writer, next.size + 1)) wrap_comment(writer, next.bytes[0]);
        cr_buffer_add(writer->out, (cr_text){next.bytes, next.size});
    }
    cr_buffer_add_char(writer->out, '}');
    pbn_end_line(writer);
}
