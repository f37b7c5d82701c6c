/* The HTTP server: one thread that accepts, several event loops, and workers for slow routes. */
#ifndef CARDRULES_HTTP_SERVER_H
#define CARDRULES_HTTP_SERVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "http/address.h"

/* Times are in nanoseconds. Strings are borrowed for the server's life. */
typedef struct {
    http_address address;
    int threads;
    const char *cors_origins; /* "*", "none", or a list parted by commas */
    size_t max_body;
    int max_connections;
    int64_t idle_timeout;
    int64_t request_timeout;
    int64_t solve_timeout;
    int64_t drain_delay;
    bool access_log;
    const char *solver_path; /* or NULL */
} http_options;

/* Serves until a signal can be read from `signals`, a signalfd, and then drains. A second signal
 * ends the process. Returns false, having said why, where it could not start. */
bool http_serve(const http_options *options, int signals);

#endif
