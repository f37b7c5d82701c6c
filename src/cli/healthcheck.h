/* --healthcheck, for an image that has no curl. */
#ifndef CARDRULES_CLI_HEALTHCHECK_H
#define CARDRULES_CLI_HEALTHCHECK_H

#include "http/address.h"

/* Whether the server at this address answers /healthz. Says why where it does not. */
bool server_is_healthy(http_address address);

#endif
