/* What cJSON would let through, or would silently cut short. Finding the rest is cJSON's job. */
#ifndef CARDRULES_API_STRICT_H
#define CARDRULES_API_STRICT_H

#include "cardrules/text.h"

/* Describes the first such fault and sets `offset` to its place; NULL where there is none. */
const char *strict_json_fault(cr_text text, size_t *offset);

/* A quick test that most bodies pass: short, printable ASCII, and surely without such a fault. */
bool strict_is_plain(cr_text text);

#endif
