/* The lines of a PBN file that is being written: CRLF ends, no tabs, and none too long. */
#ifndef CARDRULES_FORMATS_PBN_LINES_H
#define CARDRULES_FORMATS_PBN_LINES_H

#include "base/buffer.h"

typedef struct {
    cr_buffer *out;
    size_t line_start;
    bool is_export_format; /* so far, and apart from its characters */
} pbn_writer;

void pbn_end_line(pbn_writer *writer);

/* Whether the line has room for so many more bytes. */
bool pbn_has_room(const pbn_writer *writer, size_t size);

/* A tag whose value is short, and needs no escapes. */
void pbn_write_tag(pbn_writer *writer, const char *name, const char *value);

/* A tag whose value is a `prefix` that needs no escapes, and then any text. */
void pbn_write_text_tag(pbn_writer *writer, const char *name, const char *prefix, cr_text text);

/* The same as a string in a table. Returns false where it took further lines, which nothing else
 * may share. */
bool pbn_write_string(pbn_writer *writer, const char *prefix, cr_text text);

void pbn_write_comment(pbn_writer *writer, cr_text text);

#endif
