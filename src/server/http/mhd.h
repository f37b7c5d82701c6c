/* libmicrohttpd (MHD), as we would like it to be. mhd.c holds every workaround for it. Calls that
 * need none, such as those that read headers or queue a reply, are made directly on `handle`. */
#ifndef CARDRULES_SERVER_HTTP_MHD_H
#define CARDRULES_SERVER_HTTP_MHD_H

#include <microhttpd.h>

#include "base/list.h"
#include "base/text.h"

typedef struct mhd_server mhd_server;

/* The caller allocates it, and keeps it until `on_close` or `on_no_memory`. */
typedef struct {
    struct MHD_Connection *handle; /* NULL before `on_open`, and from `on_close` on */
    int fd;
    void *request;         /* the caller's state for the request in progress, or NULL */
    bool has_unread_input; /* set by whoever answers before all of a request is read */

    /* Private to mhd.c. */
    mhd_server *server;
    list arriving;
    int spare_fd;
    bool is_shut, was_suspended;
} mhd_connection;

/* A callback that returns false closes the connection. */
typedef struct {
    void (*on_open)(mhd_connection *connection);
    /* The library closes `fd` as soon as this returns. */
    void (*on_close)(mhd_connection *connection);
    /* In place of `on_open`. The caller owns `fd` again, which is -1 if it was lost. */
    void (*on_no_memory)(mhd_connection *connection);

    /* The other three follow only if this sets the connection's `request`. */
    bool (*on_headers)(void *context, mhd_connection *connection, const char *method,
                       const char *target, const char *version);
    void (*on_body)(void *request, const char *data, size_t size);
    /* The request is whole: queue a reply, or suspend. It is called again after a resume. */
    bool (*on_request)(void *request);
    void (*on_request_end)(void *request);
    void *context;

    cr_text reply_to_large_headers; /* a whole HTTP message */
} mhd_callbacks;

/* It has no thread: call its functions from one event loop. */
struct mhd_server {
    struct MHD_Daemon *daemon;
    mhd_callbacks callbacks;
    list arriving; /* connections that the library has been given, and has not yet announced */
    bool has_resumed;
};

/* Call mhd_stop afterwards, whatever this returns. No connection may be suspended by then. */
bool mhd_start(mhd_server *server, mhd_callbacks callbacks);
void mhd_stop(mhd_server *server);

/* Call mhd_run when this descriptor is readable, and whenever mhd_must_run is true. */
int mhd_epoll_fd(const mhd_server *server);
bool mhd_must_run(const mhd_server *server);
void mhd_run(mhd_server *server);

/* Takes the descriptor. Either `on_open` or `on_no_memory` follows, by the end of the next run. */
void mhd_add_connection(mhd_server *server, mhd_connection *connection, int fd);

/* Suspend from `on_request`, and resume from outside the callbacks. */
void mhd_suspend(mhd_connection *connection);
void mhd_resume(mhd_connection *connection);

/* Sends a short, whole HTTP message at once. No reply may be in progress. */
bool mhd_send_raw(mhd_connection *connection, cr_text message);

/* Ends the connection in both directions. `on_close` comes in a later run. */
void mhd_close(mhd_connection *connection);

/* Reports that the client has stopped sending. Repeat it at this interval until `on_close`. */
enum { HANG_UP_REPEAT_MS = 5 };
void mhd_report_hang_up(mhd_connection *connection);

/* Whether a header, as the library has listed it, was continued on a second line. */
bool mhd_is_folded_header(const char *name, const char *value);

/* Whether `rest`, which points into a header's value, is at its end. */
bool mhd_is_end_of_value(const char *rest);

#endif
