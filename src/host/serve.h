/* Runs a call with the platform's entropy and text conversion, a memory limit, and hints for its
 * errors. The server and the library both come through here, and so give the same bytes. */
#ifndef CARDRULES_HOST_SERVE_H
#define CARDRULES_HOST_SERVE_H

#include "api/api.h"

/* What differs between the server and the library. api_host describes the first three. */
typedef struct {
    api_time_class time_class;
    cr_stop stop;
    cr_helpers helpers;
    const char *time_limit_hint; /* where the caller can raise the limit; starts with ". " */
} host_options;

api_reply host_serve(const api_route *route, const api_request *request,
                     const host_options *options);

#endif
