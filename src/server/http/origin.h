/* A web origin (RFC 6454), read so that two spellings of one origin compare equal. */
#ifndef CARDRULES_SERVER_HTTP_ORIGIN_H
#define CARDRULES_SERVER_HTTP_ORIGIN_H

#include "base/text.h"

typedef struct {
    cr_text scheme;
    cr_text host; /* includes whatever follows it and is not a port */
    int port;     /* the scheme's default where none is given, or -1 */
} http_origin;

/* Reads "scheme://host[:port]" with an optional final slash. The result borrows from `text`. */
bool http_origin_parse(cr_text text, http_origin *origin);

/* False where no browser could send it, as with a port over 65535 or a malformed IPv6 address. */
bool http_origin_is_possible(const http_origin *origin);

bool http_origin_equals(const http_origin *a, const http_origin *b);

#endif
