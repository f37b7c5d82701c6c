/* Quotes a caller's text, shortened and sanitized, for use in an error message. */
#ifndef CARDRULES_BASE_QUOTE_H
#define CARDRULES_BASE_QUOTE_H

#include "base/text.h"

typedef struct {
    char string[48];
} cr_excerpt;

/* The start of the text in quotes, as valid UTF-8 with no control characters. */
cr_excerpt cr_quote(cr_text text);

/* The same as a string, which lasts to the end of the enclosing expression. */
#define CR_QUOTE(text) (cr_quote(text).string)

#endif
