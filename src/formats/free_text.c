#include "formats/free_text.h"

char free_text_take_char(cr_text *text, const char *reserved)
{
    /* Readers that know Unicode end a line at the last three too. */
    if (cr_text_take(text, "\r\n") || cr_text_take(text, "\xC2\x85") ||
        cr_text_take(text, "\u2028") || cr_text_take(text, "\u2029"))
        return ' ';
    char next = cr_text_cut(text, 1).start[0];
    if ((unsigned char)next < ' ' || next == '\x7F' || strchr(reserved, next)) return ' ';
    return next;
}

static bool take_space(cr_text *text)
{
    static const char *const others[] = {
        "\xC2\x85", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006",
        "\u2007",   "\u2008", "\u2009", "\u200A", "\u200B", "\u2028", "\u2029", "\u202F", "\u205F"};
    if (cr_is_visible(text->start[0])) return false;
    if (cr_text_cut(text, cr_text_blank(*text)).size) return true;
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
        if (cr_text_take(text, others[i])) return true;
    return false;
}

cr_text free_text_with_plain_spaces(cr_text name, char *out)
{
    size_t size = 0;
    while (name.size)
        out[size++] = (char)(take_space(&name) ? ' ' : cr_text_cut(&name, 1).start[0]);
    return cr_text_trim((cr_text){out, size});
}

int free_text_compare(cr_text one, cr_text other)
{
    if (one.size != other.size) return one.size < other.size ? -1 : 1;
    return one.size ? memcmp(one.start, other.start, one.size) : 0;
}
