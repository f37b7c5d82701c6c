/* libmicrohttpd's own epoll thread stalls when exactly 128 or 256 sockets are ready at once, so
 * this loop does the waiting and calls MHD_run. The deadlines are ours too, since the library's
 * timeouts count only silence, and a drip of bytes outlives them. */
#include "server/http/loop.h"

#include <limits.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#define TRIM_DELAY (250 * MILLISECOND)
#define PATIENCE_IN_A_CROWD (100 * MILLISECOND)

enum { EVENTS_AT_ONCE = 64 };

/* Returns false where the loop is to end. */
static bool read_mail(http_loop *loop)
{
    http_connections *connections = &loop->connections;
    http_message messages[EVENTS_AT_ONCE];
    size_t count = http_mailbox_receive(&loop->mailbox, messages, EVENTS_AT_ONCE);
    for (size_t i = 0; i < count; i++) {
        switch (messages[i].kind) {
        case MESSAGE_ADMIT: http_connections_add(connections, messages[i].fd, true); break;
        case MESSAGE_OVER_LIMIT: http_connections_add(connections, messages[i].fd, false); break;
        case MESSAGE_CROWDED: http_connections_dismiss(connections, PATIENCE_IN_A_CROWD); break;
        case MESSAGE_JOB_DONE: http_exchange_on_job_done(messages[i].job); break;
        case MESSAGE_CLOSE_IDLE: loop->closes_idle = true; break;
        case MESSAGE_QUIT: return false;
        }
    }
    return true;
}

/* A connection's memory stays in malloc's heap when it is freed. The heap is the process's, so one
 * trim serves every loop, and the delay lets it serve many connections. */
static void trim_heap_in_time(http_loop *loop)
{
    static atomic_bool is_planned;
    int64_t now = loop->connections.now;
    if (loop->connections.has_freed && !atomic_exchange(&is_planned, true))
        loop->trim_time = now + TRIM_DELAY;
    loop->connections.has_freed = false;
    if (now < loop->trim_time) return;
    loop->trim_time = NEVER;
    is_planned = false;
    heap_trim();
}

/* Does what is due, and returns the timeout for epoll_wait. */
static int keep_time(http_loop *loop)
{
    http_connections *connections = &loop->connections;
    connections->now = clock_now();
    while (loop->closes_idle && http_connections_close_idle(connections)) continue;
    int64_t next = http_connections_keep_time(connections);
    trim_heap_in_time(loop);
    /* No timeout of the library's outlasts a turn, so any that it gives means "at once". */
    MHD_UNSIGNED_LONG_LONG unused;
    if (MHD_get_timeout(connections->daemon, &unused) == MHD_YES) return 0;
    return clock_timeout_until(clock_earlier(next, loop->trim_time));
}

static void *run(void *argument)
{
    http_loop *loop = argument;
    for (bool goes_on = true; goes_on;) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int count = epoll_wait(loop->epoll, events, EVENTS_AT_ONCE, keep_time(loop));
        loop->connections.now = clock_now();
        bool has_mail = false;
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr == &loop->mailbox)
                has_mail = true;
            else if (events[i].data.ptr)
                http_connection_on_event(events[i].data.ptr, events[i].events);
        }
        /* Mail comes after the events, since it may free a connection that one of them names. */
        if (has_mail) goes_on = read_mail(loop);
        MHD_run(loop->connections.daemon);
        http_connections_refuse_dropped(&loop->connections);
    }
    return NULL;
}

/* libmicrohttpd would decode %00, and so take /healthz%00x for /healthz. */
static size_t unescape(void *context, struct MHD_Connection *handle, char *text)
{
    (void)context;
    (void)handle;
    return strstr(text, "%00") ? strlen(text) : MHD_http_unescape(text);
}

static struct MHD_Daemon *start_daemon(http_loop *loop)
{
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        http_exchange_on_step, &loop->exchanges,
        MHD_OPTION_URI_LOG_CALLBACK, http_exchange_on_first_line, &loop->exchanges,
        MHD_OPTION_NOTIFY_COMPLETED, http_exchange_on_end, &loop->exchanges,
        MHD_OPTION_NOTIFY_CONNECTION, http_connections_notify, &loop->connections,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, http_headers_memory(),
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* at its limit new clients would hang */
        MHD_OPTION_END);
    // clang-format on
}

static bool watch(http_loop *loop, int fd, void *tag)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = tag};
    return epoll_ctl(loop->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

bool http_loop_start(http_loop *loop, http_exchanges exchanges, atomic_int *admitted,
                     http_counters *counters)
{
    *loop = (http_loop){
        .epoll = epoll_create1(EPOLL_CLOEXEC), .exchanges = exchanges, .trim_time = NEVER};
    loop->exchanges.mailbox = &loop->mailbox;
    http_connections_init(&loop->connections, exchanges.options, admitted, loop->epoll);
    loop->connections.no_memory_reply = cr_text_of(http_reply_without_memory);
    struct MHD_Daemon *daemon = loop->connections.daemon = start_daemon(loop);
    loop->is_running =
        http_mailbox_open(&loop->mailbox) && loop->epoll >= 0 && daemon &&
        http_replier_init(&loop->exchanges.replier, exchanges.options, counters) &&
        watch(loop, loop->mailbox.read_end, &loop->mailbox) &&
        watch(loop, MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, NULL) &&
        thread_start(&loop->thread, "loop", run, loop);
    return loop->is_running;
}

void http_loop_stop(http_loop *loop)
{
    if (loop->is_running) {
        http_mailbox_send(&loop->mailbox, (http_message){.kind = MESSAGE_QUIT});
        pthread_join(loop->thread, NULL);
    }
    if (loop->connections.daemon) MHD_stop_daemon(loop->connections.daemon);
    http_connections_dismiss(&loop->connections, 0);
    http_mailbox_close(&loop->mailbox);
    close(loop->epoll);
}
