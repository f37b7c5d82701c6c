/* Every workaround for libmicrohttpd, each with its reason and the versions that need it. "Both
 * versions" are the two that are tested: 0.9.75 and 1.0.1. */
#include "server/http/mhd.h"

#include <assert.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/percent.h"
#include "server/http/address.h"

/* Using the socket directly
 *
 * Both versions: microhttpd.h reserves the socket to the library, yet it has no call to close a
 * connection from outside, to send while suspended, or to refuse headers that fill its memory. Its
 * source shows that these are safe on the daemon's own thread: it treats our shutdown as the
 * client's, and it keeps no count of bytes between messages. */

bool mhd_send_raw(mhd_connection *connection, cr_text message)
{
    return send(connection->fd, message.start, message.size, MSG_NOSIGNAL) == (ssize_t)message.size;
}

void mhd_close(mhd_connection *connection)
{
    connection->is_shut = true;
    shutdown(connection->fd, SHUT_RDWR);
}

/* Both versions stop reading after a short read, and so miss an end of file that came with the last
 * bytes. Each shutdown wakes the library to read again. */
void mhd_report_hang_up(mhd_connection *connection)
{
    shutdown(connection->fd, SHUT_RD);
}

/* New connections
 *
 * Without memory for a connection, the library closes its descriptor and sends nothing: 0.9.75 as
 * it is added, and 1.0.1 perhaps in the next run, with no callback. So we hold a duplicate until
 * the library announces the connection, on which the client can still be refused properly. */

static mhd_connection *find_arriving(mhd_server *server, int fd)
{
    for (list *node = server->arriving.next; node != &server->arriving; node = node->next) {
        mhd_connection *connection = CONTAINER_OF(node, mhd_connection, arriving);
        if (connection->fd == fd) return connection;
    }
    return NULL;
}

void mhd_add_connection(mhd_server *server, mhd_connection *connection, int fd)
{
    *connection =
        (mhd_connection){.server = server, .fd = fd, .spare_fd = fcntl(fd, F_DUPFD_CLOEXEC, 0)};
    list_append(&server->arriving, &connection->arriving);

    http_address peer = {0};
    socklen_t size = sizeof peer;
    getpeername(fd, &peer.any, &size);
    if (MHD_add_connection(server->daemon, fd, &peer.any, size) == MHD_YES) return;
    /* The library has closed the descriptor, and may have told us so. Its number is free again. */
    connection = find_arriving(server, fd);
    if (connection) connection->fd = -1;
}

static void report_dropped_connections(mhd_server *server)
{
    while (!list_is_empty(&server->arriving)) {
        mhd_connection *connection = CONTAINER_OF(server->arriving.next, mhd_connection, arriving);
        list_remove(&connection->arriving);
        connection->fd = connection->spare_fd;
        server->callbacks.on_no_memory(connection);
    }
}

static void on_connection(void *argument, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode code)
{
    mhd_server *server = argument;
    mhd_connection *connection = *context;
    if (code != MHD_CONNECTION_NOTIFY_STARTED) {
        connection->handle = NULL;
        server->callbacks.on_close(connection);
        return;
    }
    int fd = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *context = connection = find_arriving(server, fd);
    assert(connection);
    list_remove(&connection->arriving);
    close(connection->spare_fd);
    connection->handle = handle;
    server->callbacks.on_open(connection);
}

static mhd_connection *connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* Suspending and resuming */

/* Both versions: after a resume, the library reads before it asks for the reply, and closes if it
 * finds the end of file. But a connection with a timeout of its own is asked first, so it gets one
 * that never fires. 1.0.1 ignores a timeout that is set during the suspension, so it is set before.
 */
void mhd_suspend(mhd_connection *connection)
{
    enum { ONE_DAY = 24 * 60 * 60 };
    connection->was_suspended = true;
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, (unsigned)ONE_DAY);
    MHD_suspend_connection(connection->handle);
}

static void clear_suspension_timeout(mhd_connection *connection)
{
    connection->was_suspended = false;
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
}

/* 0.9.75's MHD_get_timeout does not report a resumed connection, so we note it ourselves. */
void mhd_resume(mhd_connection *connection)
{
    connection->server->has_resumed = true;
    MHD_resume_connection(connection->handle);
}

/* Parsing */

/* 0.9.75 adds the rest of a folded line to the header's name, not to its value. The result may
 * spell a legal name, but it is a copy, which lies after the value in memory instead of before. */
bool mhd_is_folded_header(const char *name, const char *value)
{
    return (uintptr_t)name > (uintptr_t)value;
}

/* 0.9.75 leaves the blanks at the end of a value. */
bool mhd_is_end_of_value(const char *rest)
{
    return !*rest || !rest[strspn(rest, " \t")];
}

/* Both versions would decode %00, and so take /healthz%00x for /healthz. */
static size_t unescape(void *context, struct MHD_Connection *handle, char *text)
{
    (void)context;
    (void)handle;
    return cr_percent_decode(text);
}

/* The memory for headers */

/* Besides the text, each header and query parameter takes an entry in an index. A reply's headers
 * take under 1 KB, and a preflight's may also echo 1 KB of names. */
enum { INDEX_ENTRY = 64, ROOM_FOR_REPLY = 1280, ROOM_FOR_ECHO = 1024 };

/* Both versions: the library clears this memory one and a half times over for each request, which
 * costs about as much as parsing a small body. So it gets little more than the largest headers
 * need: 16 KB of text, the index, and the reply's headers. 64 lines fit wherever they end, and
 * usually more. */
static size_t connection_memory(void)
{
    /* From version 1 on, cookies may be copied whatever hide_cookies does. */
    return MHD_get_version()[0] == '0' ? 24 << 10 : 36 << 10;
}

/* 0.9.75: we read no cookies, but the library would copy and index them. 0.9.75 takes apart only
 * the first Cookie header, so an empty one goes first. microhttpd.h allows this call only in the
 * request callback, which is too late; its source (0.9.75 and 1.0) shows that the daemon's thread
 * is all that the call needs. */
static void hide_cookies(struct MHD_Connection *connection)
{
    MHD_set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
}

static bool fits(size_t text_size, size_t entries)
{
    return text_size + INDEX_ENTRY * entries + ROOM_FOR_REPLY <= connection_memory();
}

/* 0.9.75 hangs on a query that it has no memory to index. */
static bool can_index_query(const char *target)
{
    const char *query = target ? strchr(target, '?') : NULL;
    if (!query) return true;
    size_t parameters = 1;
    for (const char *c = query; *c; c++) parameters += *c == '&';
    /* The library reads ahead: half of its memory at first, and then in small steps. */
    enum { READ_AHEAD = 2 << 10 };
    return fits(connection_memory() / 2, parameters) &&
           fits(strlen(target) + READ_AHEAD, parameters);
}

/* Both versions build a reply's headers in the memory that the request's have left. Where that is
 * too little, they close the connection without a reply. */
static bool has_room_for_reply(struct MHD_Connection *connection)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    int entries =
        MHD_get_connection_values(connection, MHD_HEADER_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);
    if (fits(info->header_size + ROOM_FOR_ECHO, (size_t)entries)) return true;
    return fits(info->header_size, (size_t)entries) &&
           !MHD_lookup_connection_value(connection, MHD_HEADER_KIND,
                                        "Access-Control-Request-Headers");
}

static void refuse_large_headers(mhd_connection *connection)
{
    connection->has_unread_input = true;
    if (!mhd_send_raw(connection, connection->server->callbacks.reply_to_large_headers))
        mhd_close(connection);
}

/* Requests */

static void *on_first_line(void *server, const char *target, struct MHD_Connection *handle)
{
    (void)server;
    hide_cookies(handle);
    if (can_index_query(target)) return NULL;
    refuse_large_headers(connection_of(handle));
    mhd_close(connection_of(handle));
    return NULL;
}

/* The library calls this for the headers, for each piece of the body, once more when the body is
 * whole, and again after a resume. */
static enum MHD_Result on_step(void *argument, struct MHD_Connection *handle, const char *target,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **context)
{
    const mhd_callbacks *callbacks = &((mhd_server *)argument)->callbacks;
    mhd_connection *connection = *context;
    if (!connection) {
        *context = connection = connection_of(handle);
        if (connection->is_shut) return MHD_NO;
        if (has_room_for_reply(handle))
            return callbacks->on_headers(callbacks->context, connection, method, target, version)
                       ? MHD_YES
                       : MHD_NO;
        refuse_large_headers(connection);
        return MHD_NO;
    }
    if (*size) {
        callbacks->on_body(connection->request, data, *size);
        *size = 0;
        return MHD_YES;
    }
    if (connection->was_suspended) clear_suspension_timeout(connection);
    return callbacks->on_request(connection->request) ? MHD_YES : MHD_NO;
}

static void on_completed(void *server, struct MHD_Connection *handle, void **context,
                         enum MHD_RequestTerminationCode code)
{
    mhd_connection *connection = *context ? *context : connection_of(handle);
    void *request = connection->request;
    *context = connection->request = NULL;
    if (request) {
        ((mhd_server *)server)->callbacks.on_request_end(request);
    } else if (code == MHD_REQUEST_TERMINATED_WITH_ERROR) {
        /* Both versions refuse bad headers themselves, and close even while more are coming. */
        connection->has_unread_input = true;
    }
}

/* The daemon */

/* Both versions:
 * - It gets no thread, since its own epoll thread stalls when exactly 128 or 256 sockets are ready.
 * - It gets no timeout, since that counts only silence, and a slow drip of bytes would outlive it.
 * - It gets no connection limit, since at that limit new clients hang, with no reply. */
bool mhd_start(mhd_server *server, mhd_callbacks callbacks)
{
    *server = (mhd_server){.callbacks = callbacks};
    list_init(&server->arriving);
    // clang-format off
    server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        on_step, server,
        MHD_OPTION_URI_LOG_CALLBACK, on_first_line, server,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_memory(),
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_END);
    // clang-format on
    return server->daemon != NULL;
}

void mhd_stop(mhd_server *server)
{
    if (server->daemon) MHD_stop_daemon(server->daemon);
}

int mhd_epoll_fd(const mhd_server *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
}

/* The only timeout that we set is cleared within a run, so any that is reported means "at once". */
bool mhd_must_run(const mhd_server *server)
{
    MHD_UNSIGNED_LONG_LONG unused;
    return server->has_resumed || MHD_get_timeout(server->daemon, &unused) == MHD_YES;
}

void mhd_run(mhd_server *server)
{
    server->has_resumed = false;
    MHD_run(server->daemon);
    report_dropped_connections(server);
}
