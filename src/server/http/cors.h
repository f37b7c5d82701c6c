/* The headers that let a page of another origin call the service. */
#ifndef CARDRULES_SERVER_HTTP_CORS_H
#define CARDRULES_SERVER_HTTP_CORS_H

#include "server/http/headers.h"

/* Whether `origins` is "*", "none", or a list of origins such as https://game.example. An entry
 * of that form that no browser can send is accepted, with a warning on standard error. */
bool cors_check_setting(const char *origins);

bool cors_is_preflight(const char *method, const http_headers *headers);

/* Returns false where a header could not be added. */
bool cors_add_headers(struct MHD_Response *response, const char *origins, const char *method,
                      const http_headers *headers);

#endif
