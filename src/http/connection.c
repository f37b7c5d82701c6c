/* A connection's life: its place under the limit, its deadline, and its end.
 *
 * libmicrohttpd owns the descriptor, so the way to close a connection is to shut it down and let
 * the library find that out. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "http/state.h"

#define PARTING_TIMEOUT (2 * SECOND)

static int64_t timeout_of(const http_options *options, http_stage stage)
{
    switch (stage) {
    case STAGE_IDLE: return options->idle_timeout;
    case STAGE_WORKING: return options->solve_timeout;
    case STAGE_PARTING: return PARTING_TIMEOUT;
    default: return options->request_timeout;
    }
}

void http_connection_enter(http_connection *connection, http_stage stage)
{
    connection->stage = stage;
    connection->deadline =
        connection->loop->now + timeout_of(&connection->loop->server->options, stage);
    list_remove(&connection->timer);
    list_append(&connection->loop->stages[stage], &connection->timer);
}

static void give_up_place(http_connection *connection)
{
    if (connection->admitted) connection->loop->server->admitted--;
    connection->admitted = false;
}

static void forget(http_connection *connection)
{
    give_up_place(connection);
    list_remove(&connection->timer);
    connection->loop->open--;
    http_memory_plan_trim(connection->loop);
    free(connection);
}

static void shut(http_connection *connection)
{
    give_up_place(connection);
    list_remove(&connection->timer);
    shutdown(connection->fd, SHUT_RDWR);
}

bool http_connection_close_idle(http_loop *loop)
{
    const list *idle = &loop->stages[STAGE_IDLE];
    for (list *node = idle->next; node != idle; node = node->next) {
        http_connection *connection = LIST_OWNER(node, http_connection, timer);
        char next_request;
        if (recv(connection->fd, &next_request, 1, MSG_PEEK | MSG_DONTWAIT) > 0) continue;
        shut(connection);
        return true;
    }
    return false;
}

static http_connection *find_arriving(http_loop *loop, int fd)
{
    for (list *node = loop->arriving.next; node != &loop->arriving; node = node->next)
        if (LIST_OWNER(node, http_connection, timer)->fd == fd)
            return LIST_OWNER(node, http_connection, timer);
    return NULL;
}

void http_connection_add(http_loop *loop, int fd, bool admitted)
{
    if (!admitted) {
        /* Take the new place first, so that the acceptor never sees the old one as free. */
        loop->server->admitted++;
        admitted = http_connection_close_idle(loop);
        if (!admitted) loop->server->admitted--;
    }
    http_connection *connection = malloc(sizeof *connection);
    if (!connection) {
        loop->server->admitted -= admitted;
        loop->open--;
        close(fd);
        return;
    }
    *connection = (http_connection){.loop = loop, .fd = fd, .admitted = admitted};
    list_init(&connection->hang_up);
    list_append(&loop->arriving, &connection->timer);

    http_address peer = {0};
    socklen_t size = sizeof peer;
    getpeername(fd, &peer.any, &size);
    /* Where this fails the library has closed the descriptor, and may have told us so. */
    if (MHD_add_connection(loop->daemon, fd, &peer.any, size) == MHD_YES) return;
    connection = find_arriving(loop, fd);
    if (connection) forget(connection);
}

static bool watch(http_connection *connection, uint32_t events)
{
    struct epoll_event event = {.events = events, .data.ptr = connection};
    return epoll_ctl(connection->loop->epoll, EPOLL_CTL_ADD, connection->fd, &event) == 0;
}

/* Closing is not enough: a solver that is being started may still hold a copy of the descriptor. */
static void unwatch(http_connection *connection)
{
    epoll_ctl(connection->loop->epoll, EPOLL_CTL_DEL, connection->fd, NULL);
}

static void end_lingering(http_connection *connection)
{
    unwatch(connection);
    close(connection->fd);
    forget(connection);
}

/* Closing a socket with unread bytes resets it, and a client that is still uploading would lose
 * our refusal. So a copy of the descriptor stays open a moment, and drops what comes. */
static void linger(http_connection *connection)
{
    give_up_place(connection);
    connection->handle = NULL;
    connection->fd = fcntl(connection->fd, F_DUPFD_CLOEXEC, 0);
    if (connection->fd >= 0 && watch(connection, EPOLLIN))
        http_connection_enter(connection, STAGE_PARTING);
    else
        end_lingering(connection);
}

void http_connection_notify(void *loop, struct MHD_Connection *handle, void **context,
                            enum MHD_ConnectionNotificationCode code)
{
    http_connection *connection = *context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = connection = find_arriving(loop, fd);
        connection->handle = handle;
        watch(connection, EPOLLRDHUP | EPOLLONESHOT);
        http_connection_enter(connection, connection->admitted ? STAGE_IDLE : STAGE_PARTING);
        return;
    }
    unwatch(connection);
    list_remove(&connection->hang_up);
    if (connection->unread)
        linger(connection);
    else
        forget(connection);
}

void http_connection_on_event(http_connection *connection)
{
    if (!connection->handle) {
        /* With MSG_TRUNC, TCP drops the bytes and does not copy them. */
        static char never_written[256 << 10];
        ssize_t size = recv(connection->fd, never_written, sizeof never_written, MSG_TRUNC);
        if (size == 0 || (size < 0 && errno != EAGAIN)) end_lingering(connection);
        return;
    }
    list_append(&connection->loop->hung_up, &connection->hang_up);
    if (connection->stage == STAGE_WORKING) http_work_abandon(connection);
}

void http_connection_expire(http_connection *connection)
{
    if (!connection->handle) {
        end_lingering(connection);
    } else if (connection->stage == STAGE_WORKING) {
        list_remove(&connection->timer);
        http_work_time_out(connection);
    } else {
        /* Without a reset, the kernel would go on holding a reply that nobody reads. */
        if (connection->stage == STAGE_SENDING)
            setsockopt(connection->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                       sizeof(struct linger));
        shut(connection);
    }
}
