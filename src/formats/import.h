/* Reads a bridge file, which its content shows to be PBN or LIN. */
#ifndef CARDRULES_FORMATS_IMPORT_H
#define CARDRULES_FORMATS_IMPORT_H

#include "formats/sink.h"

/* Gives the sink each board, in the file's order and after that board's problems. The work is
 * linear in the size of the text. Returns false, having read nothing, if there is no memory. */
bool import_file(cr_text text, const import_sink *sink);

#endif
