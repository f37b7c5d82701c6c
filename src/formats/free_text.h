/* Names and comments on their way into a file, or out of one. */
#ifndef CARDRULES_FORMATS_FREE_TEXT_H
#define CARDRULES_FORMATS_FREE_TEXT_H

#include "base/text.h"

/* Removes the first byte of a text that is not empty, and returns it. For one of the `reserved`
 * characters, a control character or a line end of any kind, it removes that and returns a space.
 */
char free_text_take_char(cr_text *text, const char *reserved);

/* Copies a name to `out`, which may be where it is, with a plain space for each of Unicode's.
 * Returns the copy, trimmed. */
cr_text free_text_with_plain_spaces(cr_text name, char *out);

/* Orders texts by size and then by their bytes, so that numbers come in their own order. */
int free_text_compare(cr_text one, cr_text other);

#endif
