/* What the server is told at start-up. */
#ifndef CARDRULES_SERVER_HTTP_OPTIONS_H
#define CARDRULES_SERVER_HTTP_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "server/http/address.h"

/* Times are in nanoseconds. Strings are borrowed for the server's life. */
typedef struct {
    http_address address;
    int threads;
    int memory_mib;                 /* that the pools and the budget are sized to fit */
    const char *cors_origins;       /* "*", "none", or a comma-separated list */
    const char *ignored_parameters; /* a comma-separated list */
    size_t max_body;
    int max_connections;
    int64_t idle_timeout;
    int64_t request_timeout;
    int64_t solve_timeout;
    int64_t drain_delay;
    bool access_log;
} http_options;

#endif
