/* What Content-Type and Accept say about the two forms. Either header may be NULL. */
#ifndef CARDRULES_API_MEDIA_H
#define CARDRULES_API_MEDIA_H

#include <stdbool.h>

bool media_is_json(const char *content_type);
bool media_is_multipart(const char *content_type);

/* Whether Accept gives text/plain more weight than JSON (RFC 9110, 12.5.1). At equal weights, a
 * type that it names beats one that only a wildcard matches. */
bool media_prefers_text(const char *accept, bool on_a_tie);

#endif
