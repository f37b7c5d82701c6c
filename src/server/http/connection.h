/* The connections of one event loop: their slots under --max-connections, their timeouts, and how
 * they are closed. Only that loop's thread calls these functions. */
#ifndef CARDRULES_SERVER_HTTP_CONNECTION_H
#define CARDRULES_SERVER_HTTP_CONNECTION_H

#include <stdatomic.h>

#include "base/list.h"
#include "base/text.h"
#include "server/http/mhd.h"
#include "server/http/options.h"

/* What a connection waits for. Each wait has one timeout, so appending to its list keeps the list
 * in order of deadline. */
typedef enum {
    WAIT_FOR_REQUEST, /* the next request's headers */
    WAIT_FOR_BODY,
    WAIT_FOR_WORKER,
    WAIT_FOR_READER,  /* the client, to take its reply */
    WAIT_FOR_HANG_UP, /* a client that has no slot, to get its reply and disconnect */
    WAITS
} http_wait;

typedef struct {
    const http_options *options;
    atomic_int *admitted; /* by all the loops, against --max-connections */
    mhd_server mhd;
    cr_text no_memory_reply; /* a whole HTTP message */
    int epoll;               /* the loop's; an event's data is its connection */
    int64_t now;             /* the clock, read around each epoll_wait and for each reply */
    list waiting[WAITS];     /* by `timer` */
    list hung_up;            /* by `hang_up`: the client has closed at least its sending side */
    bool has_freed;          /* a connection's memory; for the loop to clear */

    /* The acceptor reads these, and adds to the first. */
    atomic_int open;               /* descriptors given to this loop and not yet closed */
    _Atomic int64_t idle_deadline; /* of the longest idle connection, or NEVER */
} http_connections;

/* What may happen while a connection is suspended. */
typedef enum {
    CONNECTION_TIMED_OUT,
    CONNECTION_HUNG_UP, /* the client sends no more, but may still listen; repeated at intervals */
    CONNECTION_CLIENT_LEFT,
} http_connection_event;

typedef struct {
    void (*notify)(void *context, http_connection_event event);
    void *context;
} http_listener;

typedef struct {
    http_connections *set;
    mhd_connection mhd;
    bool is_admitted; /* it holds a slot under --max-connections */
    http_wait wait;
    int64_t deadline;
    int64_t next_hang_up_event;
    list timer, hang_up;
    http_listener listener; /* while it is suspended */
} http_connection;

void http_connections_init(http_connections *set, const http_options *options, atomic_int *admitted,
                           int epoll);

/* Takes the descriptor. One that is not admitted gets the slot of an idle one, if there is any. */
void http_connections_add(http_connections *set, int fd, bool is_admitted);

/* For mhd_callbacks. */
void http_connection_on_open(mhd_connection *mhd);
void http_connection_on_close(mhd_connection *mhd);
void http_connection_on_no_memory(mhd_connection *mhd);

/* Acts on the deadlines that have passed. Returns when to call this again, or NEVER. */
int64_t http_connections_run_timers(http_connections *set);

/* Closes the longest idle connection. Returns false where there is none. */
bool http_connections_close_idle(http_connections *set);

/* Closes those that have waited this long for their clients to hang up. */
void http_connections_close_lingering(http_connections *set, int64_t timeout);

static inline http_connection *http_connection_of(mhd_connection *mhd)
{
    return CONTAINER_OF(mhd, http_connection, mhd);
}

void http_connection_on_epoll(http_connection *connection, uint32_t events);

/* Starts the timeout of any wait but WAIT_FOR_WORKER. */
void http_connection_wait(http_connection *connection, http_wait wait);

/* A suspended connection waits for a worker. See mhd_suspend. */
void http_connection_suspend(http_connection *connection, http_listener listener);
void http_connection_resume(http_connection *connection);

/* Sends a short, whole HTTP message at once, while no reply is in progress. On
 * failure it closes the connection and returns false. A client that has left answers with a reset,
 * which comes as CONNECTION_CLIENT_LEFT. */
bool http_connection_send_raw(http_connection *connection, cr_text message);

/* Ends the connection in both directions. It is freed later, by http_connection_on_close. */
void http_connection_shut(http_connection *connection);

#endif
