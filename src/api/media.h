/* What Content-Type and Accept say about the two forms. Either header may be NULL. */
#ifndef CARDRULES_API_MEDIA_H
#define CARDRULES_API_MEDIA_H

#include <stdbool.h>

bool media_is_json(const char *content_type);
bool media_is_multipart(const char *content_type);

/* Whether Accept names this very type, with a weight above 0. Wildcards name nothing. */
bool media_is_accepted(const char *accept, const char *type);

#endif
