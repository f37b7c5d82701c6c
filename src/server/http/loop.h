/* An event loop: one thread, one libmicrohttpd daemon, and the connections given to it. Other
 * threads reach it through its mailbox. */
#ifndef CARDRULES_SERVER_HTTP_LOOP_H
#define CARDRULES_SERVER_HTTP_LOOP_H

#include "server/http/connection.h"
#include "server/http/exchange.h"

typedef struct {
    pthread_t thread;
    bool is_running;
    int epoll;
    http_mailbox mailbox;
    http_connections connections;
    http_exchanges exchanges;
    bool closes_idle;
    int64_t trim_time; /* when it gives free memory back, or NEVER */
} http_loop;

/* It sets the mailbox and replier of `exchanges` itself. Sets errno. Call http_loop_stop
 * afterwards, whatever this returns. */
bool http_loop_start(http_loop *loop, http_exchanges exchanges, atomic_int *admitted,
                     metrics_counters *counters);

/* Close the workers first: no connection may still be suspended. */
void http_loop_stop(http_loop *loop);

#endif
