/* The request headers that the server acts on. */
#ifndef CARDRULES_SERVER_HTTP_HEADERS_H
#define CARDRULES_SERVER_HTTP_HEADERS_H

#include <microhttpd.h>
#include <stdbool.h>

/* Strings are libmicrohttpd's, last as long as the request, and are NULL where absent. */
typedef struct {
    const char *host;
    const char *content_length;
    const char *transfer_encoding;
    const char *content_encoding;
    const char *content_type;
    const char *accept;
    const char *origin;
    const char *request_id;
    const char *preflight_method;
    const char *preflight_headers;
    const char *framing_error; /* why the request's host, or its body's end, is in doubt */
    uint64_t body_size;        /* as Content-Length announces it */
} http_headers;

void http_headers_read(http_headers *headers, struct MHD_Connection *connection, bool is_http_1_0);

#endif
