/* Reads a bridge file, which its content shows to be PBN, LIN or a hand viewer's link. */
#ifndef CARDRULES_FORMATS_IMPORT_H
#define CARDRULES_FORMATS_IMPORT_H

#include "base/buffer.h"
#include "formats/sink.h"

/* Turns the bytes that a link's %XX escapes stood for into UTF-8, which must last as long as the
 * import. Returns false where they are no text. */
typedef bool import_decoder(void *context, cr_text *bytes);

typedef struct {
    cr_text text; /* in UTF-8 */
    import_decoder *decode;
    void *context;
    size_t memory_limit; /* on each list that the reading keeps */
} import_source;

/* Gives the sink each board, in the file's order and after that board's problems, and then the
 * results. No text is read more than a few times. After an error the sink has only a part. */
cr_buffer_error import_file(import_source source, const import_sink *sink);

#endif
