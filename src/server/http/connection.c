#include "server/http/connection.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "host/clock.h"
#include "server/telemetry/log.h"

#define HANG_UP_TIMEOUT (2 * SECOND)
#define HANG_UP_EVENT_INTERVAL (500 * MILLISECOND)

/* Slots and timeouts */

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
    return CONTAINER_OF(timers->next, http_connection, timer)->deadline;
}

static void release_slot(http_connection *connection)
{
    if (connection->is_admitted) --*connection->set->admitted;
    connection->is_admitted = false;
}

/* The socket */

void http_connection_shut(http_connection *connection)
{
    release_slot(connection);
    list_remove(&connection->timer);
    mhd_close(&connection->mhd);
}

static bool watch(http_connection *connection, int operation, uint32_t events)
{
    struct epoll_event event = {.events = events, .data.ptr = connection};
    return epoll_ctl(connection->set->epoll, operation, connection->mhd.fd, &event) == 0;
}

static void unwatch(http_connection *connection)
{
    epoll_ctl(connection->set->epoll, EPOLL_CTL_DEL, connection->mhd.fd, NULL);
}

bool http_connection_send_raw(http_connection *connection, cr_text message)
{
    if (!mhd_send_raw(&connection->mhd, message)) {
        http_connection_shut(connection);
        return false;
    }
    watch(connection, EPOLL_CTL_MOD, EPOLLERR | EPOLLONESHOT);
    return true;
}

/* Opening and closing */

void http_connections_init(http_connections *set, const http_options *options, atomic_int *admitted,
                           int epoll)
{
    *set = (http_connections){
        .options = options, .admitted = admitted, .epoll = epoll, .idle_deadline = NEVER};
    for (http_wait wait = 0; wait < WAITS; wait++) list_init(&set->waiting[wait]);
    list_init(&set->hung_up);
}

static void free_connection(http_connection *connection)
{
    assert(!connection->listener.notify && list_is_empty(&connection->hang_up));
    release_slot(connection);
    list_remove(&connection->timer);
    connection->set->open--;
    connection->set->has_freed = true;
    free(connection);
}

bool http_connections_close_idle(http_connections *set)
{
    const list *idle = &set->waiting[WAIT_FOR_REQUEST];
    for (list *node = idle->next; node != idle; node = node->next) {
        http_connection *connection = CONTAINER_OF(node, http_connection, timer);
        char next_request;
        if (recv(connection->mhd.fd, &next_request, 1, MSG_PEEK | MSG_DONTWAIT) > 0) continue;
        http_connection_shut(connection);
        return true;
    }
    return false;
}

static void end_lingering(http_connection *connection)
{
    unwatch(connection);
    close(connection->mhd.fd);
    free_connection(connection);
}

/* A lingering close. Closing a socket with unread bytes resets it, and a client that is still
 * uploading would lose our refusal. So a copy of the descriptor stays open a moment, and drops what
 * comes. */
static void linger(http_connection *connection, int copy)
{
    release_slot(connection);
    connection->mhd.fd = copy;
    if (connection->mhd.fd >= 0 && watch(connection, EPOLL_CTL_ADD, EPOLLIN))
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
        /* Take the new slot first, so that the acceptor never sees the old one as free. */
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
    *connection = (http_connection){.set = set, .is_admitted = is_admitted};
    list_init(&connection->timer);
    list_init(&connection->hang_up);
    mhd_add_connection(&set->mhd, &connection->mhd, fd);
}

void http_connection_on_no_memory(mhd_connection *mhd)
{
    http_connection *connection = http_connection_of(mhd);
    refuse_for_memory(connection->set, mhd->fd);
    linger(connection, mhd->fd);
}

static void drop_input(http_connection *connection)
{
    /* With MSG_TRUNC, TCP drops the bytes and does not copy them. */
    char never_written[64 << 10];
    ssize_t size = recv(connection->mhd.fd, never_written, sizeof never_written, MSG_TRUNC);
    if (size == 0 || (size < 0 && errno != EAGAIN)) end_lingering(connection);
}

void http_connection_on_open(mhd_connection *mhd)
{
    http_connection *connection = http_connection_of(mhd);
    watch(connection, EPOLL_CTL_ADD, EPOLLRDHUP | EPOLLONESHOT);
    http_connection_wait(connection, WAIT_FOR_REQUEST);
}

void http_connection_on_close(mhd_connection *mhd)
{
    http_connection *connection = http_connection_of(mhd);
    unwatch(connection);
    list_remove(&connection->hang_up);
    if (mhd->has_unread_input)
        linger(connection, fcntl(mhd->fd, F_DUPFD_CLOEXEC, 0));
    else
        free_connection(connection);
}

/* Suspension */

static bool is_suspended(const http_connection *connection)
{
    return connection->listener.notify != NULL;
}

static void notify(http_connection *connection, http_connection_event event)
{
    connection->listener.notify(connection->listener.context, event);
}

void http_connection_suspend(http_connection *connection, http_listener listener)
{
    assert(!is_suspended(connection) && listener.notify);
    connection->listener = listener;
    connection->next_hang_up_event = connection->set->now + HANG_UP_EVENT_INTERVAL;
    start_timer(connection, WAIT_FOR_WORKER);
    mhd_suspend(&connection->mhd);
}

void http_connection_resume(http_connection *connection)
{
    assert(is_suspended(connection));
    connection->listener = (http_listener){0};
    http_connection_wait(connection, WAIT_FOR_READER);
    mhd_resume(&connection->mhd);
}

/* Events and time */

void http_connection_on_epoll(http_connection *connection, uint32_t events)
{
    if (!connection->mhd.handle) {
        drop_input(connection);
        return;
    }
    if (list_is_empty(&connection->hang_up))
        list_append(&connection->set->hung_up, &connection->hang_up);
    if (is_suspended(connection) && events & (EPOLLERR | EPOLLHUP))
        notify(connection, CONNECTION_CLIENT_LEFT);
}

static void expire(http_connection *connection)
{
    if (!connection->mhd.handle) {
        end_lingering(connection);
    } else if (is_suspended(connection)) {
        list_remove(&connection->timer);
        notify(connection, CONNECTION_TIMED_OUT);
    } else {
        /* Without a reset, the kernel would go on holding a reply that nobody reads. */
        if (connection->wait == WAIT_FOR_READER)
            setsockopt(connection->mhd.fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                       sizeof(struct linger));
        http_connection_shut(connection);
    }
}

/* Expires those whose deadline is at or before `time`. */
static void expire_until(http_connections *set, http_wait wait, int64_t time)
{
    const list *timers = &set->waiting[wait];
    for (list *node = timers->next, *next; node != timers; node = next) {
        http_connection *connection = CONTAINER_OF(node, http_connection, timer);
        if (connection->deadline > time) break;
        next = node->next;
        expire(connection);
    }
}

void http_connections_close_lingering(http_connections *set, int64_t timeout)
{
    expire_until(set, WAIT_FOR_HANG_UP, set->now + HANG_UP_TIMEOUT - timeout);
}

/* Handles a connection whose client has stopped sending. Returns when to call this again. */
static int64_t check_half_closed(http_connection *connection)
{
    int64_t now = connection->set->now;
    if (is_suspended(connection)) {
        if (now < connection->next_hang_up_event) return connection->next_hang_up_event;
        connection->next_hang_up_event = now + HANG_UP_EVENT_INTERVAL;
        notify(connection, CONNECTION_HUNG_UP);
        return connection->next_hang_up_event;
    }
    if (connection->wait == WAIT_FOR_READER) return NEVER;
    mhd_report_hang_up(&connection->mhd);
    return now + HANG_UP_REPEAT_MS * MILLISECOND;
}

int64_t http_connections_run_timers(http_connections *set)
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
        next = clock_earlier(next, check_half_closed(CONTAINER_OF(node, http_connection, hang_up)));
    return next;
}
