/* A request's first line and headers: what it asks for, and whether that can be served. */
#ifndef CARDRULES_SERVER_HTTP_REQUEST_H
#define CARDRULES_SERVER_HTTP_REQUEST_H

#include "server/http/headers.h"
#include "server/http/pages.h"

/* Strings are libmicrohttpd's, and last as long as the request. */
typedef struct {
    const char *method, *path;
    bool is_http_1_0;
    http_headers headers;
    const api_route *route; /* or else */
    const http_page *page;  /* or neither */
    int64_t started;
} http_request;

void http_request_read(http_request *request, struct MHD_Connection *handle, const char *method,
                       const char *target, const char *version);

/* API_OK, or else why no route or page will take the request, with `*detail` set. */
api_code http_request_check(const http_request *request, const char **detail);

/* The request as the core takes it. It borrows the body. */
api_request http_request_for_api(const http_request *request, struct MHD_Connection *handle,
                                 const char *body, size_t body_size,
                                 const char *ignored_parameters);

#endif
