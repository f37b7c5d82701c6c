/* Which encoding a bridge file is in. The host does the converting. */
#ifndef CARDRULES_FORMATS_ENCODING_H
#define CARDRULES_FORMATS_ENCODING_H

#include "base/text.h"

/* Removes any byte order mark. Returns the charset where that shows UTF-16, and else nothing. */
cr_text encoding_take_bom(cr_text *bytes);

/* The charset of a file with no mark of UTF-16, or nothing where it is valid UTF-8. The name may be
 * the caller's own text. `content_type` is the request's, or NULL. */
cr_text encoding_of_file(cr_text bytes, const char *content_type);

#endif
