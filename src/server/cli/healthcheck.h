/* --healthcheck, for an image that has no curl. */
#ifndef CARDRULES_SERVER_CLI_HEALTHCHECK_H
#define CARDRULES_SERVER_CLI_HEALTHCHECK_H

#include "server/http/address.h"

/* Whether the server at this address answers /healthz. Says why where it does not. */
bool server_is_healthy(http_address address);

#endif
