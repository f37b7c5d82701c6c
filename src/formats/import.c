#include "formats/import.h"

#include "cardrules/utf8.h"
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

/* PBN's own encoding is Latin-1. A NUL is padding that some programs leave. */
static void add_as_utf8(cr_buffer *out, cr_text text, bool was_utf16)
{
    while (text.size) {
        cr_buffer_add(out, cr_text_cut(&text, cr_utf8_valid_size(text)));
        if (!text.size) return;
        unsigned char byte = (unsigned char)cr_text_cut(&text, 1).start[0];
        if (!byte) {
            cr_buffer_add_char(out, ' ');
        } else if (was_utf16) {
            cr_buffer_add_string(out, "\uFFFD");
            while (text.size && (text.start[0] & 0xC0) == 0x80) cr_text_cut(&text, 1);
        } else {
            cr_buffer_add_char(out, (char)(0xC0 | byte >> 6));
            cr_buffer_add_char(out, (char)(0x80 | (byte & 0x3F)));
        }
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
    if (format != FORMAT_PBN) {
        /* LIN is often copied from a hand viewer's link, escapes and all. */
        lin_decode(&store.lists[STORE_DECODED], text);
        text = cr_buffer_text(&store.lists[STORE_DECODED]);
    }
    cr_buffer *file = &store.lists[STORE_FILE];
    add_as_utf8(file, text, source.was_utf16);
    if (format == FORMAT_PBN)
        pbn_read(file, sink, &problems, &store);
    else
        lin_read(cr_buffer_text(file), sink, &problems, &store);
    import_close_problems(&problems);
    results_send(&store, sink);
    return store_close(&store);
}
