#include "formats/import.h"

#include "base/utf8.h"
#include "formats/lin/link.h"
#include "formats/lin/pairs.h"
#include "formats/lin/read.h"
#include "formats/pbn/read.h"
#include "formats/pbn/tokens.h"
#include "formats/results.h"

typedef enum { FORMAT_PBN, FORMAT_LIN, FORMAT_LINK } file_format;

/* Any format may quote another in a comment, so a Deal tag that starts a line decides. */
static file_format format_of(cr_text text)
{
    bool has_lin_deal = false;
    bool has_pbn_deal = false;
    bool has_link = false;
    while (text.size) {
        cr_text line = cr_text_trim(cr_text_line(&text));
        if (pbn_starts_deal(line)) return FORMAT_PBN;
        has_link = has_link || lin_is_link(line);
        for (; line.size && !has_lin_deal; cr_text_cut(&line, 1)) {
            has_lin_deal = lin_starts_deal(line);
            has_pbn_deal = has_pbn_deal || pbn_starts_deal(line);
        }
    }
    if (has_lin_deal) return FORMAT_LIN;
    return has_link && !has_pbn_deal ? FORMAT_LINK : FORMAT_PBN;
}

static bool is_ascii(cr_text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.start[i] & 0x80) return false;
    return true;
}

/* LIN is often copied from a hand viewer's link, escapes and all. Where they stand for all that is
 * not ASCII, they may be in any encoding, as a file's own bytes may. */
static cr_text unescape(cr_buffer *room, cr_text text, import_source source)
{
    lin_decode(room, text);
    cr_text bytes = cr_buffer_text(room);
    if (cr_utf8_is_valid(bytes) || !is_ascii(text)) return bytes;
    return source.decode(source.context, &bytes) ? bytes : cr_buffer_text(room);
}

/* A NUL is padding that some programs leave. A byte that is no part of UTF-8 can only come from
 * what looked like an escape, which is put back. */
static void add_readable(cr_buffer *out, cr_text text)
{
    while (text.size) {
        cr_buffer_add(out, cr_text_cut(&text, cr_utf8_valid_size(text)));
        if (!text.size) return;
        unsigned char byte = (unsigned char)cr_text_cut(&text, 1).start[0];
        if (byte)
            cr_buffer_printf(out, "%%%02X", byte);
        else
            cr_buffer_add_char(out, ' ');
    }
}

cr_buffer_error import_file(import_source source, const import_sink *sink)
{
    import_store store;
    store_open(&store, source.memory_limit);
    import_problems problems = import_open_problems(sink, source.text.size);
    cr_text text = source.text;
    file_format format = format_of(text);
    if (format == FORMAT_LINK) {
        lin_translate_links(&store.lists[STORE_LINKS], text, &problems);
        text = cr_buffer_text(&store.lists[STORE_LINKS]);
    }
    if (format != FORMAT_PBN) text = unescape(&store.lists[STORE_DECODED], text, source);
    cr_buffer *file = &store.lists[STORE_FILE];
    add_readable(file, text);
    if (format == FORMAT_PBN)
        pbn_read(file, sink, &problems, &store);
    else
        lin_read(cr_buffer_text(file), sink, &problems, &store);
    import_close_problems(&problems);
    results_send(&store, sink);
    return store_close(&store);
}
