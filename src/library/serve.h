/* Routes and runs one call inside another program, as server/http does for a request on a socket.
 */
#ifndef CARDRULES_LIBRARY_SERVE_H
#define CARDRULES_LIBRARY_SERVE_H

#include "api/api.h"
#include "cardrules.h"

typedef struct {
    const char *method;
    const char *target;           /* a path, and any query */
    const char *content_encoding; /* or NULL */
    const void *body;             /* may be NULL where it is empty */
    size_t body_size;
    cardrules_options options;
} library_request;

/* The reply is never deferred. Its body is NULL where there was no memory for it. */
api_reply library_serve(const library_request *request);

#endif
