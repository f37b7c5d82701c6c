#include "server/http/connection.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/http/system.h"
#include "server/telemetry/log.h"

#define HANG_UP_TIMEOUT (2 * SECOND)
#define HANG_UP_NEWS_INTERVAL (500 * MILLISECOND)
#define NUDGE_INTERVAL (5 * MILLISECOND)

/* Places and deadlines */

static int64_t timeout_of(const http_options *options, http_wait wait)
{
    switch (wait) {
    case WAIT_FOR_REQUEST: return options->idle_timeout;
    case WAIT_FOR_WORKER: return options->solve_timeout;
    case WAIT_FOR_HANG_UP: return HANG_UP_TIMEOUT;
    default: return options->request_timeout;
    }
}

static void start_timer(http_connection *connection, http_wait wait)
{
    http_connections *set = connection->set;
    connection->wait = wait;
    connection->deadline = set->now + timeout_of(set->options, wait);
    list_remove(&connection->timer);
    list_append(&set->waiting[wait], &connection->timer);
}

void http_connection_wait(http_connection *connection, http_wait wait)
{
    assert(wait != WAIT_FOR_WORKER);
    start_timer(connection, connection->is_admitted ? wait : WAIT_FOR_HANG_UP);
}

static int64_t first_deadline(const http_connections *set, http_wait wait)
{
    const list *timers = &set->waiting[wait];
    if (list_is_empty(timers)) return NEVER;
    return LIST_OWNER(timers->next, http_connection, timer)->deadline;
}

static void give_up_place(http_connection *connection)
{
    if (connection->is_admitted) --*connection->set->admitted;
    connection->is_admitted = false;
}

/* The socket
 *
 * libmicrohttpd's header reserves the socket to the library, yet it has no call to close a
 * connection from outside, to send while suspended, or to refuse headers that fill its memory. Its
 * source (0.9.75 and 1.0) shows that on the daemon's own thread it takes a shutdown for the
 * client's doing, and that it keeps no count of bytes between messages. */

static void shut_socket(const http_connection *connection, int how)
{
    shutdown(connection->fd, how);
}

void http_connection_shut(http_connection *connection)
{
    give_up_place(connection);
    list_remove(&connection->timer);
    connection->is_shut = true;
    shut_socket(connection, SHUT_RDWR);
}

/* -1 where no descriptor is free. */
static int copy_of(int fd)
{
    return fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

static bool watch(http_connection *connection, int operation, uint32_t events)
{
    struct epoll_event event = {.events = events, .data.ptr = connection};
    return epoll_ctl(connection->set->epoll, operation, connection->fd, &event) == 0;
}

static void unwatch(http_connection *connection)
{
    epoll_ctl(connection->set->epoll, EPOLL_CTL_DEL, connection->fd, NULL);
}

bool http_connection_interject(http_connection *connection, cr_text message)
{
    if (send(connection->fd, message.start, message.size, MSG_NOSIGNAL) != (ssize_t)message.size) {
        http_connection_shut(connection);
        return false;
    }
    watch(connection, EPOLL_CTL_MOD, EPOLLERR | EPOLLONESHOT);
    return true;
}

/* Arrival and end */

void http_connections_init(http_connections *set, const http_options *options, atomic_int *admitted,
                           int epoll)
{
    *set = (http_connections){
        .options = options, .admitted = admitted, .epoll = epoll, .idle_deadline = NEVER};
    for (http_wait wait = 0; wait < WAITS; wait++) list_init(&set->waiting[wait]);
    list_init(&set->arriving);
    list_init(&set->hung_up);
}

static void forget(http_connection *connection)
{
    assert(!connection->listener.tell && list_is_empty(&connection->hang_up));
    give_up_place(connection);
    list_remove(&connection->timer);
    connection->set->open--;
    connection->set->has_freed = true;
    free(connection);
}

bool http_connections_close_idle(http_connections *set)
{
    const list *idle = &set->waiting[WAIT_FOR_REQUEST];
    for (list *node = idle->next; node != idle; node = node->next) {
        http_connection *connection = LIST_OWNER(node, http_connection, timer);
        char next_request;
        if (recv(connection->fd, &next_request, 1, MSG_PEEK | MSG_DONTWAIT) > 0) continue;
        http_connection_shut(connection);
        return true;
    }
    return false;
}

static http_connection *find_arriving(http_connections *set, int fd)
{
    for (list *node = set->arriving.next; node != &set->arriving; node = node->next)
        if (LIST_OWNER(node, http_connection, timer)->fd == fd)
            return LIST_OWNER(node, http_connection, timer);
    return NULL;
}

static void end_lingering(http_connection *connection)
{
    unwatch(connection);
    close(connection->fd);
    forget(connection);
}

/* Closing a socket with unread bytes resets it, and a client that is still uploading would lose
 * our refusal. So a copy of the descriptor stays open a moment, and drops what comes. */
static void linger(http_connection *connection, int copy)
{
    give_up_place(connection);
    connection->handle = NULL;
    connection->fd = copy;
    if (connection->fd >= 0 && watch(connection, EPOLL_CTL_ADD, EPOLLIN))
        start_timer(connection, WAIT_FOR_HANG_UP);
    else
        end_lingering(connection);
}

static void refuse_for_memory(const http_connections *set, int fd)
{
    log_message("error", "a connection was refused for lack of memory");
    send(fd, set->no_memory_reply.start, set->no_memory_reply.size, MSG_NOSIGNAL);
    shutdown(fd, SHUT_WR);
}

void http_connections_add(http_connections *set, int fd, bool is_admitted)
{
    if (!is_admitted) {
        /* Take the new place first, so that the acceptor never sees the old one as free. */
        ++*set->admitted;
        is_admitted = http_connections_close_idle(set);
        if (!is_admitted) --*set->admitted;
    }
    http_connection *connection = malloc(sizeof *connection);
    if (!connection) {
        refuse_for_memory(set, fd);
        *set->admitted -= is_admitted;
        set->open--;
        close(fd);
        return;
    }
    *connection = (http_connection){
        .set = set, .fd = fd, .arrival_copy = copy_of(fd), .is_admitted = is_admitted};
    list_init(&connection->hang_up);
    list_append(&set->arriving, &connection->timer);

    http_address peer = {0};
    socklen_t size = sizeof peer;
    getpeername(fd, &peer.any, &size);
    if (MHD_add_connection(set->daemon, fd, &peer.any, size) == MHD_YES) return;
    /* The library has closed the descriptor, and may have told us so. Its number is free again. */
    connection = find_arriving(set, fd);
    if (connection) connection->fd = -1;
}

/* Without memory for a connection, libmicrohttpd closes its descriptor: 0.9.75 as it is added, and
 * version 1 perhaps in the next run, where it tells nobody. */
void http_connections_refuse_dropped(http_connections *set)
{
    for (list *node = set->arriving.next, *next; node != &set->arriving; node = next) {
        http_connection *connection = LIST_OWNER(node, http_connection, timer);
        next = node->next;
        refuse_for_memory(set, connection->arrival_copy);
        linger(connection, connection->arrival_copy);
    }
}

static void drop_input(http_connection *connection)
{
    /* With MSG_TRUNC, TCP drops the bytes and does not copy them. */
    char never_written[64 << 10];
    ssize_t size = recv(connection->fd, never_written, sizeof never_written, MSG_TRUNC);
    if (size == 0 || (size < 0 && errno != EAGAIN)) end_lingering(connection);
}

void http_connections_notify(void *set, struct MHD_Connection *handle, void **context,
                             enum MHD_ConnectionNotificationCode code)
{
    http_connection *connection = *context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = connection = find_arriving(set, fd);
        assert(connection);
        close(connection->arrival_copy);
        connection->handle = handle;
        watch(connection, EPOLL_CTL_ADD, EPOLLRDHUP | EPOLLONESHOT);
        http_connection_wait(connection, WAIT_FOR_REQUEST);
        return;
    }
    unwatch(connection);
    list_remove(&connection->hang_up);
    if (connection->has_unread_input)
        linger(connection, copy_of(connection->fd));
    else
        forget(connection);
}

http_connection *http_connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* Suspension */

static bool is_suspended(const http_connection *connection)
{
    return connection->listener.tell != NULL;
}

static void tell(http_connection *connection, http_news news)
{
    connection->listener.tell(connection->listener.context, news);
}

/* After a resume, libmicrohttpd reads before it asks for the reply, and closes if it finds the end
 * of file. But a connection with a timeout of its own is asked first. The timeout is set before the
 * suspension, since version 1 ignores one that is set during it. */
void http_connection_suspend(http_connection *connection, http_listener listener)
{
    enum { LONGER_THAN_ANY_TURN = 24 * 60 * 60 };
    assert(!is_suspended(connection) && listener.tell);
    connection->listener = listener;
    connection->hang_up_news_time = connection->set->now + HANG_UP_NEWS_INTERVAL;
    start_timer(connection, WAIT_FOR_WORKER);
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT,
                              (unsigned)LONGER_THAN_ANY_TURN);
    MHD_suspend_connection(connection->handle);
}

void http_connection_resume(http_connection *connection)
{
    assert(is_suspended(connection));
    connection->listener = (http_listener){0};
    http_connection_wait(connection, WAIT_FOR_READER);
    MHD_resume_connection(connection->handle);
}

void http_connection_end_resume(http_connection *connection)
{
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
}

/* Events and time */

void http_connection_on_event(http_connection *connection, uint32_t events)
{
    if (!connection->handle) {
        drop_input(connection);
        return;
    }
    if (list_is_empty(&connection->hang_up))
        list_append(&connection->set->hung_up, &connection->hang_up);
    if (is_suspended(connection) && events & (EPOLLERR | EPOLLHUP))
        tell(connection, NEWS_CLIENT_LEFT);
}

static void expire(http_connection *connection)
{
    if (!connection->handle) {
        end_lingering(connection);
    } else if (is_suspended(connection)) {
        list_remove(&connection->timer);
        tell(connection, NEWS_TIMED_OUT);
    } else {
        /* Without a reset, the kernel would go on holding a reply that nobody reads. */
        if (connection->wait == WAIT_FOR_READER)
            setsockopt(connection->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                       sizeof(struct linger));
        http_connection_shut(connection);
    }
}

/* Expires those whose deadline is at or before `time`. */
static void expire_until(http_connections *set, http_wait wait, int64_t time)
{
    const list *timers = &set->waiting[wait];
    for (list *node = timers->next, *next; node != timers; node = next) {
        http_connection *connection = LIST_OWNER(node, http_connection, timer);
        if (connection->deadline > time) break;
        next = node->next;
        expire(connection);
    }
}

void http_connections_dismiss(http_connections *set, int64_t patience)
{
    expire_until(set, WAIT_FOR_HANG_UP, set->now + HANG_UP_TIMEOUT - patience);
}

/* Returns when the connection next needs this. */
static int64_t tend_hung_up(http_connection *connection)
{
    int64_t now = connection->set->now;
    if (is_suspended(connection)) {
        if (now < connection->hang_up_news_time) return connection->hang_up_news_time;
        connection->hang_up_news_time = now + HANG_UP_NEWS_INTERVAL;
        tell(connection, NEWS_HUNG_UP);
        return now;
    }
    if (connection->wait == WAIT_FOR_READER) return NEVER;
    /* libmicrohttpd stops reading after a short read, and so misses an end of file that came with
     * the last bytes. Each shutdown wakes it to read again. */
    shut_socket(connection, SHUT_RD);
    return now + NUDGE_INTERVAL;
}

/* A listener that is told anything may resume its connection, and MHD_get_timeout does not report
 * that. So a deadline that has just been acted on is still returned, for another turn at once. */
int64_t http_connections_keep_time(http_connections *set)
{
    int64_t next = NEVER;
    for (http_wait wait = 0; wait < WAITS; wait++) {
        int64_t deadline = first_deadline(set, wait);
        next = clock_earlier(next, deadline);
        if (deadline <= set->now) expire_until(set, wait, set->now);
        if (wait == WAIT_FOR_REQUEST)
            atomic_store_explicit(&set->idle_deadline, deadline, memory_order_relaxed);
    }
    for (list *node = set->hung_up.next; node != &set->hung_up; node = node->next)
        next = clock_earlier(next, tend_hung_up(LIST_OWNER(node, http_connection, hang_up)));
    return next;
}
