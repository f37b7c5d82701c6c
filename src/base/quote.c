#include "base/quote.h"

#include "base/buffer.h"
#include "base/utf8.h"

enum { MAX_QUOTE_SIZE = 32 }; /* bytes, after which no further character starts */

cr_excerpt cr_quote(cr_text text)
{
    cr_excerpt excerpt;
    cr_buffer out = CR_BUFFER_IN(excerpt.string);
    cr_buffer_add_char(&out, '"');
    while (text.size && out.size < MAX_QUOTE_SIZE) {
        size_t character = cr_utf8_character_size(text);
        if (character && (unsigned char)text.start[0] >= ' ')
            cr_buffer_add(&out, (cr_text){text.start, character});
        else
            cr_buffer_add_char(&out, cr_text_blank(text) ? ' ' : '?');
        cr_text_cut(&text, character ? character : 1);
    }
    cr_buffer_add_string(&out, text.size ? "…\"" : "\"");
    cr_buffer_string(&out);
    return excerpt;
}
