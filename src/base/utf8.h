/* Checks that bytes are UTF-8. */
#ifndef CARDRULES_BASE_UTF8_H
#define CARDRULES_BASE_UTF8_H

#include "base/text.h"

/* The size of the valid character that the text starts with, or 0. */
size_t cr_utf8_character_size(cr_text text);

/* How many bytes from the start are valid UTF-8 with no NUL. */
size_t cr_utf8_valid_size(cr_text text);

/* Whether all of it is valid UTF-8, NULs included. */
bool cr_utf8_is_valid(cr_text text);

#endif
