#include "formats/prose.h"

char prose_take(cr_text *text, const char *reserved)
{
    /* Readers that know Unicode end a line at the last three too. */
    if (cr_text_take(text, "\r\n") || cr_text_take(text, "\xC2\x85") ||
        cr_text_take(text, "\u2028") || cr_text_take(text, "\u2029"))
        return ' ';
    char next = cr_text_cut(text, 1).start[0];
    if ((unsigned char)next < ' ' || next == '\x7F' || strchr(reserved, next)) return ' ';
    return next;
}
