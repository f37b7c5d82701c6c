/* The connections of one event loop: their places under the limit, their deadlines, and their
 * ends. Only that loop's thread calls these functions. */
#ifndef CARDRULES_SERVER_HTTP_CONNECTION_H
#define CARDRULES_SERVER_HTTP_CONNECTION_H

#include <microhttpd.h>
#include <stdatomic.h>

#include "base/list.h"
#include "base/text.h"
#include "server/http/options.h"

/* What a connection waits for. Each wait has one timeout, so appending to its list keeps the list
 * in order of deadline. */
typedef enum {
    WAIT_FOR_REQUEST, /* the next request's headers */
    WAIT_FOR_BODY,
    WAIT_FOR_WORKER,
    WAIT_FOR_READER,  /* the client, to take its reply */
    WAIT_FOR_HANG_UP, /* a client that has no place under the limit, to be answered and to leave */
    WAITS
} http_wait;

typedef struct {
    const http_options *options;
    atomic_int *admitted; /* by all the loops, against --max-connections */
    struct MHD_Daemon *daemon;
    cr_text no_memory_reply; /* a whole HTTP message */
    int epoll;               /* the loop's; an event's data is its connection */
    int64_t now;             /* the clock, read as a turn starts and ends, and for each reply */
    list waiting[WAITS];     /* by `timer` */
    list arriving;           /* by `timer`: given to libmicrohttpd, which has not announced them */
    list hung_up;            /* by `hang_up`: the client has closed at least its sending side */
    bool has_freed;          /* a connection's memory; for the loop to clear */

    /* The acceptor reads these, and adds to the first. */
    atomic_int open;               /* descriptors given to this loop and not yet closed */
    _Atomic int64_t idle_deadline; /* of the longest idle connection, or NEVER */
} http_connections;

/* What may happen while a connection is suspended. */
typedef enum {
    NEWS_TIMED_OUT,
    NEWS_HUNG_UP, /* the client sends no more, but may still listen; told again at intervals */
    NEWS_CLIENT_LEFT,
} http_news;

typedef struct {
    void (*tell)(void *context, http_news news);
    void *context;
} http_listener;

typedef struct {
    http_connections *set;
    struct MHD_Connection *handle; /* NULL once libmicrohttpd has let go */
    int fd;
    int arrival_copy; /* of `fd`, until libmicrohttpd announces the connection */
    bool is_admitted;
    bool is_shut;
    bool has_unread_input; /* set by whoever answers before all of a request is read */
    http_wait wait;
    int64_t deadline;
    int64_t hang_up_news_time;
    list timer, hang_up;
    http_listener listener; /* while it is suspended */
} http_connection;

void http_connections_init(http_connections *set, const http_options *options, atomic_int *admitted,
                           int epoll);

/* Takes the descriptor. One that is not admitted gets the place of an idle one, if there is any. */
void http_connections_add(http_connections *set, int fd, bool is_admitted);

/* Answers those that libmicrohttpd had no memory for. Call it after each MHD_run. */
void http_connections_refuse_dropped(http_connections *set);

/* libmicrohttpd's MHD_NotifyConnectionCallback. */
void http_connections_notify(void *set, struct MHD_Connection *handle, void **context,
                             enum MHD_ConnectionNotificationCode code);

/* Acts on the deadlines that have passed. Returns when the loop must next run libmicrohttpd and
 * call this again, or NEVER. */
int64_t http_connections_keep_time(http_connections *set);

/* Closes the longest idle connection. Returns false where there is none. */
bool http_connections_close_idle(http_connections *set);

/* Closes those that have waited this long for their clients to hang up. */
void http_connections_dismiss(http_connections *set, int64_t patience);

http_connection *http_connection_of(struct MHD_Connection *handle);

void http_connection_on_event(http_connection *connection, uint32_t events);

/* Starts the timeout of any wait but WAIT_FOR_WORKER. */
void http_connection_wait(http_connection *connection, http_wait wait);

/* Suspend from libmicrohttpd's request callback, and resume from outside it. The library then calls
 * it again, and it must first call http_connection_end_resume. */
void http_connection_suspend(http_connection *connection, http_listener listener);
void http_connection_resume(http_connection *connection);
void http_connection_end_resume(http_connection *connection);

/* Sends a short HTTP message past libmicrohttpd, which must be between messages of its own. On
 * failure it closes the connection and returns false. A client that has left answers with a reset,
 * which comes as NEWS_CLIENT_LEFT. */
bool http_connection_interject(http_connection *connection, cr_text message);

/* Ends the connection in both directions. libmicrohttpd frees it in a later turn. */
void http_connection_shut(http_connection *connection);

#endif
