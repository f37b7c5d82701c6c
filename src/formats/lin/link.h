/* A hand viewer's link that gives a board as parameters, as in `?n=sak4hkq7…&d=n&a=1nppp`. */
#ifndef CARDRULES_FORMATS_LIN_LINK_H
#define CARDRULES_FORMATS_LIN_LINK_H

#include "base/buffer.h"
#include "formats/problems.h"

/* Whether a line has a parameter that gives a hand. */
bool lin_is_link(cr_text line);

/* Writes each line that is a link as a line of LIN. Line numbers and %XX escapes stay. */
void lin_translate_links(cr_buffer *out, cr_text text, import_problems *problems);

#endif
