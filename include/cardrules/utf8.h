/* The encodings in which bodies arrive. */
#ifndef CARDRULES_UTF8_H
#define CARDRULES_UTF8_H

#include "cardrules/text.h"

/* The size of the valid character that the text starts with, or 0. */
size_t cr_utf8_character_size(cr_text text);

/* How many bytes from the start are valid UTF-8 with no NUL. */
size_t cr_utf8_valid_size(cr_text text);

/* Converts UTF-16 into `out`, which needs twice the size, and returns the size written. What is
 * not UTF-16 becomes a byte that is not UTF-8. (glibc's iconv loads modules at run time, which a
 * static program cannot.) */
size_t cr_utf8_from_utf16(cr_text text, bool big_endian, char *out);

#endif
