#include "server/http/loop.h"

#include <sys/epoll.h>
#include <unistd.h>

#include "host/clock.h"
#include "server/http/heap.h"

#define TRIM_DELAY (250 * MILLISECOND)
/* How long a refused client may take to disconnect, once no more connections can be accepted. */
#define OVERLOAD_TIMEOUT (100 * MILLISECOND)

enum { MAX_EVENTS = 64 };

/* Returns false where the loop is to end. */
static bool read_messages(http_loop *loop)
{
    http_connections *connections = &loop->connections;
    http_message messages[MAX_EVENTS];
    size_t count = http_mailbox_receive(&loop->mailbox, messages, MAX_EVENTS);
    for (size_t i = 0; i < count; i++) {
        switch (messages[i].kind) {
        case MESSAGE_ADMIT: http_connections_add(connections, messages[i].fd, true); break;
        case MESSAGE_OVER_LIMIT: http_connections_add(connections, messages[i].fd, false); break;
        case MESSAGE_OVERLOADED:
            http_connections_close_lingering(connections, OVERLOAD_TIMEOUT);
            break;
        case MESSAGE_JOB_DONE: http_exchange_on_job_done(messages[i].job); break;
        case MESSAGE_CLOSE_IDLE: loop->closes_idle = true; break;
        case MESSAGE_QUIT: return false;
        }
    }
    return true;
}

/* A connection's memory stays in malloc's heap when it is freed. The heap is the process's, so one
 * trim serves every loop, and the delay lets it serve many connections. */
static void trim_heap_when_due(http_loop *loop)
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
static int run_timers(http_loop *loop)
{
    http_connections *connections = &loop->connections;
    connections->now = clock_now();
    while (loop->closes_idle && http_connections_close_idle(connections)) continue;
    int64_t next = http_connections_run_timers(connections);
    trim_heap_when_due(loop);
    if (mhd_must_run(&connections->mhd)) return 0;
    return clock_timeout_until(clock_earlier(next, loop->trim_time));
}

static void *run(void *argument)
{
    http_loop *loop = argument;
    for (bool keeps_running = true; keeps_running;) {
        struct epoll_event events[MAX_EVENTS];
        int count = epoll_wait(loop->epoll, events, MAX_EVENTS, run_timers(loop));
        loop->connections.now = clock_now();
        bool has_messages = false;
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr == &loop->mailbox)
                has_messages = true;
            else if (events[i].data.ptr)
                http_connection_on_epoll(events[i].data.ptr, events[i].events);
        }
        /* Messages come after the events, since they may free a connection that one of them names.
         */
        if (has_messages) keeps_running = read_messages(loop);
        mhd_run(&loop->connections.mhd);
    }
    return NULL;
}

static bool start_mhd(http_loop *loop)
{
    mhd_callbacks callbacks = {
        .on_open = http_connection_on_open,
        .on_close = http_connection_on_close,
        .on_no_memory = http_connection_on_no_memory,
        .on_headers = http_exchange_on_headers,
        .on_body = http_exchange_on_body,
        .on_request = http_exchange_on_request,
        .on_request_end = http_exchange_on_end,
        .context = &loop->exchanges,
        .reply_to_large_headers = cr_text_of(http_reply_to_large_headers),
    };
    return mhd_start(&loop->connections.mhd, callbacks);
}

static bool watch(http_loop *loop, int fd, void *tag)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = tag};
    return epoll_ctl(loop->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

bool http_loop_start(http_loop *loop, http_exchanges exchanges, atomic_int *admitted,
                     metrics_counters *counters)
{
    *loop = (http_loop){
        .epoll = epoll_create1(EPOLL_CLOEXEC), .exchanges = exchanges, .trim_time = NEVER};
    loop->exchanges.mailbox = &loop->mailbox;
    http_connections_init(&loop->connections, exchanges.options, admitted, loop->epoll);
    loop->connections.no_memory_reply = cr_text_of(http_reply_without_memory);
    loop->is_running = http_mailbox_open(&loop->mailbox) && loop->epoll >= 0 && start_mhd(loop) &&
                       http_replier_init(&loop->exchanges.replier, exchanges.options, counters) &&
                       watch(loop, loop->mailbox.read_end, &loop->mailbox) &&
                       watch(loop, mhd_epoll_fd(&loop->connections.mhd), NULL) &&
                       thread_start(&loop->thread, "loop", run, loop);
    return loop->is_running;
}

void http_loop_stop(http_loop *loop)
{
    if (loop->is_running) {
        http_mailbox_send(&loop->mailbox, (http_message){.kind = MESSAGE_QUIT});
        pthread_join(loop->thread, NULL);
    }
    mhd_stop(&loop->connections.mhd);
    http_connections_close_lingering(&loop->connections, 0);
    http_mailbox_close(&loop->mailbox);
    close(loop->epoll);
}
