/* An event loop: one thread, one libmicrohttpd daemon, and the connections given to it.
 *
 * libmicrohttpd's own epoll thread stalls when exactly 128 or 256 sockets are ready at once, so
 * this loop does the waiting and calls MHD_run. It also keeps the deadlines, since the library's
 * timeouts count only silence, and a drip of bytes outlives them. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include "http/state.h"

enum { EVENTS_AT_ONCE = 64, NUDGE_INTERVAL_MS = 5 };

static http_connection *first_in(const list *stage)
{
    return list_is_empty(stage) ? NULL : LIST_OWNER(stage->next, http_connection, timer);
}

void http_loop_send(http_loop *loop, http_message message)
{
    while (write(loop->mailbox[1], &message, sizeof message) < 0 && errno == EINTR) continue;
}

/* Returns false where the loop is to end. */
static bool read_mail(http_loop *loop)
{
    http_message messages[EVENTS_AT_ONCE];
    ssize_t size = read(loop->mailbox[0], messages, sizeof messages);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof messages[0]; i++) {
        switch (messages[i].kind) {
        case MESSAGE_ADMIT: http_connection_add(loop, messages[i].fd, true); break;
        case MESSAGE_OVER_LIMIT: http_connection_add(loop, messages[i].fd, false); break;
        case MESSAGE_JOB_DONE: http_work_finish(messages[i].connection); break;
        case MESSAGE_WAKE: break;
        case MESSAGE_QUIT: return false;
        }
    }
    return true;
}

/* libmicrohttpd stops reading after a short read, and so misses an end of file that came with the
 * last bytes. Each shutdown wakes it to read again. Returns whether any connection needed it. */
static bool nudge_hung_up(http_loop *loop)
{
    bool any = false;
    for (list *node = loop->hung_up.next; node != &loop->hung_up; node = node->next) {
        http_connection *connection = LIST_OWNER(node, http_connection, hang_up);
        if (connection->stage == STAGE_WORKING || connection->stage == STAGE_SENDING) continue;
        shutdown(connection->fd, SHUT_RD);
        any = true;
    }
    return any;
}

/* Acts on the deadlines that have passed, and returns the next. */
static int64_t keep_deadlines(http_loop *loop)
{
    int64_t now = loop->now = clock_now();
    int64_t next = loop->server->grace_end;
    if (now >= next) {
        while (http_connection_close_idle(loop)) continue;
        next = NEVER;
    }
    for (http_stage stage = 0; stage < STAGES; stage++) {
        http_connection *first;
        while ((first = first_in(&loop->stages[stage])) && first->deadline <= now)
            http_connection_expire(first);
        if (first && first->deadline < next) next = first->deadline;
        if (stage == STAGE_IDLE)
            atomic_store_explicit(&loop->idle_deadline, first ? first->deadline : NEVER,
                                  memory_order_relaxed);
    }
    http_memory_trim_if_due(loop);
    return loop->trim_time < next ? loop->trim_time : next;
}

static int next_timeout(http_loop *loop)
{
    int timeout = clock_timeout_until(keep_deadlines(loop));
    if (nudge_hung_up(loop) && (timeout < 0 || timeout > NUDGE_INTERVAL_MS))
        timeout = NUDGE_INTERVAL_MS;
    /* The library has no timeouts of its own here, so any that it gives means "at once". */
    MHD_UNSIGNED_LONG_LONG wanted;
    return MHD_get_timeout(loop->daemon, &wanted) == MHD_YES ? 0 : timeout;
}

static void *run(void *argument)
{
    http_loop *loop = argument;
    for (bool going = true; going;) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int timeout = next_timeout(loop);
        int count = epoll_wait(loop->epoll, events, EVENTS_AT_ONCE, timeout);
        loop->now = clock_now();
        bool has_mail = false;
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr == loop->mailbox)
                has_mail = true;
            else if (events[i].data.ptr)
                http_connection_on_event(events[i].data.ptr);
        }
        if (has_mail) going = read_mail(loop);
        MHD_run(loop->daemon);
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

static bool watch(http_loop *loop, int fd, void *tag)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = tag};
    return epoll_ctl(loop->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

bool http_loop_start(http_loop *loop, http_server *server)
{
    *loop = (http_loop){
        .server = server, .mailbox = {-1, -1}, .idle_deadline = NEVER, .trim_time = NEVER};
    for (http_stage stage = 0; stage < STAGES; stage++) list_init(&loop->stages[stage]);
    list_init(&loop->arriving);
    list_init(&loop->hung_up);
    loop->counters = calloc(http_metrics_label_count(), sizeof loop->counters[0]);
    loop->epoll = epoll_create1(EPOLL_CLOEXEC);
    // clang-format off
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        http_exchange_step, loop,
        MHD_OPTION_NOTIFY_COMPLETED, http_exchange_end, loop,
        MHD_OPTION_NOTIFY_CONNECTION, http_connection_notify, loop,
        MHD_OPTION_URI_LOG_CALLBACK, http_memory_hide_cookies, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, http_memory_per_connection(),
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* at its limit new clients would hang */
        MHD_OPTION_END);
    // clang-format on
    loop->running =
        loop->counters && loop->epoll >= 0 && loop->daemon &&
        getrandom(loop->id_state, sizeof loop->id_state, 0) == sizeof loop->id_state &&
        pipe2(loop->mailbox, O_CLOEXEC) == 0 && watch(loop, loop->mailbox[0], loop->mailbox) &&
        watch(loop, MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, NULL) &&
        thread_start(&loop->thread, "loop", run, loop);
    return loop->running;
}

void http_loop_stop(http_loop *loop)
{
    if (loop->running) {
        http_loop_send(loop, (http_message){.kind = MESSAGE_QUIT});
        pthread_join(loop->thread, NULL);
    }
    if (loop->daemon) MHD_stop_daemon(loop->daemon);
    for (http_connection *left; (left = first_in(&loop->stages[STAGE_PARTING]));)
        http_connection_expire(left);
    close(loop->mailbox[0]);
    close(loop->mailbox[1]);
    close(loop->epoll);
}
