/* Reads a bridge file, which its content shows to be PBN, LIN or a hand viewer's link. */
#ifndef CARDRULES_FORMATS_IMPORT_H
#define CARDRULES_FORMATS_IMPORT_H

#include "cardrules/buffer.h"
#include "formats/sink.h"

typedef struct {
    cr_text text;
    bool was_utf16;      /* so a byte that is no part of UTF-8 is damage, and not Latin-1 */
    size_t memory_limit; /* on each list that the reading keeps */
} import_source;

/* Gives the sink each board, in the file's order and after that board's problems, and then the
 * results. No text is read more than a few times. After an error the sink has only a part. */
cr_buffer_error import_file(import_source source, const import_sink *sink);

#endif
