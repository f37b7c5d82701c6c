/* Percent-decoding, as in a URL (RFC 3986). A % that starts no escape stands for itself. */
#ifndef CARDRULES_BASE_PERCENT_H
#define CARDRULES_BASE_PERCENT_H

#include "base/text.h"

/* If the text starts with an escape such as "%7C", removes it and returns its byte. Else -1. */
int cr_percent_take_escape(cr_text *text);

/* Decodes a string in place, and returns its new size. A string with %00 is left as it is, since a
 * NUL would hide the rest of it. */
size_t cr_percent_decode(char *string);

#endif
