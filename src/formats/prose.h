/* A caller's names and comments on their way into a file. */
#ifndef CARDRULES_FORMATS_PROSE_H
#define CARDRULES_FORMATS_PROSE_H

#include "cardrules/text.h"

/* Removes the first byte of a text that is not empty, and returns it. For one of the `reserved`
 * characters, a control character or a line end of any kind, it removes that and returns a space.
 */
char prose_take(cr_text *text, const char *reserved);

#endif
