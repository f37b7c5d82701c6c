/* What cJSON would let through, would silently cut short, or would refuse with no word of the
 * cause. Finding the rest is cJSON's job. */
#ifndef CARDRULES_API_STRICT_H
#define CARDRULES_API_STRICT_H

#include "base/text.h"

/* Describes the first such fault and sets `offset` to its place; NULL where there is none. */
const char *strict_json_fault(cr_text text, size_t *offset);

#endif
