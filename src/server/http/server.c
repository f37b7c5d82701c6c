/* Starts and stops the server's parts, and accepts connections on the calling thread.
 *
 * One acceptor passes each connection to the least loaded loop. A listener that the loops shared
 * would spread them unevenly, and with SO_REUSEPORT a second server could start on a used port. */
#include "server/http/server.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/version.h"
#include "host/clock.h"
#include "server/http/heap.h"
#include "server/http/loop.h"
#include "server/telemetry/log.h"

/* The stages of a graceful shutdown (the drain), counted from when the listener closes. It must be
 * over within eight seconds. */
#define IDLE_GRACE SECOND
#define WORK_GRACE (6500 * MILLISECOND)
#define LAST_GRACE (7500 * MILLISECOND)
#define RECHECK_INTERVAL (5 * MILLISECOND)

enum { SPARE_CONNECTIONS = 64, OWN_FILES = 16, FILES_PER_THREAD = 9 };

typedef struct {
    http_options options;
    http_budget budget;
    worker_pools workers;
    metrics_registry metrics;
    http_loop *loops;
    int loop_count;
    int spare_connections; /* beyond --max-connections, for probes and for those told `busy` */
    atomic_int admitted;   /* connections that count against --max-connections */
    atomic_bool is_draining;
} http_server;

/* Raises the open-file limit as far as is needed and allowed, then lowers ours to fit it. */
static bool fit_file_limit(http_server *server)
{
    http_options *options = &server->options;
    int own = OWN_FILES + FILES_PER_THREAD * options->threads;
    rlim_t needed = (rlim_t)own + SPARE_CONNECTIONS + (rlim_t)options->max_connections;
    server->spare_connections = SPARE_CONNECTIONS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) return true;
    limit.rlim_cur = limit.rlim_max < needed ? limit.rlim_max : needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0) getrlimit(RLIMIT_NOFILE, &limit);

    int room = (int)limit.rlim_cur - own;
    if (room < 2) {
        errno = EMFILE;
        return false;
    }
    if (server->spare_connections > room / 4) server->spare_connections = (room + 3) / 4;
    if (options->max_connections <= room - server->spare_connections) return true;
    options->max_connections = room - server->spare_connections;
    log_line line;
    log_begin(&line, "warn", "--max-connections is lowered to fit the open-file limit");
    log_number(&line, "max_connections", options->max_connections);
    log_number(&line, "open_file_limit", (double)limit.rlim_cur);
    log_end(&line);
    return true;
}

static bool set_option(int fd, int level, int name, int value)
{
    return setsockopt(fd, level, name, &value, sizeof value) == 0;
}

/* What the kernel has taken of a reply is beyond our budget and deadlines, and it would take
 * megabytes. So it gets little more than it can send at once, and drops even that if the client
 * does not take it in time. Connections inherit both settings from the listener. */
static bool limit_unsent_bytes(int listener, const http_options *options)
{
    enum { MAX_UNSENT = 16 << 10 };
    return set_option(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_UNSENT) &&
           set_option(listener, IPPROTO_TCP, TCP_USER_TIMEOUT,
                      clock_timeout_until(clock_now() + options->request_timeout));
}

/* Returns the socket, and sets the port that it got; or -1. */
static int open_listener(http_options *options)
{
    http_address *address = &options->address;
    socklen_t size = http_address_size(address);
    int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd >= 0 && set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1) &&
        bind(fd, &address->any, size) == 0 && getsockname(fd, &address->any, &size) == 0) {
        if (!limit_unsent_bytes(fd, options))
            log_message("warn", "this kernel cannot limit the unread replies that it holds");
        if (listen(fd, SOMAXCONN) == 0) return fd;
    }
    log_plain("cannot listen on %s: %s; choose another --host or --port",
              http_address_url(address).string, strerror(errno));
    if (fd >= 0) close(fd);
    return -1;
}

static bool start_loop(http_server *server)
{
    http_exchanges exchanges = {
        .options = &server->options,
        .budget = &server->budget,
        .workers = &server->workers,
        .metrics = &server->metrics,
        .is_draining = &server->is_draining,
    };
    int index = server->loop_count++;
    return http_loop_start(&server->loops[index], exchanges, &server->admitted,
                           metrics_of_loop(&server->metrics, index));
}

/* Call stop_components afterwards, whatever this returns. */
static bool start_components(http_server *server)
{
    int threads = server->options.threads;
    http_budget_init(&server->budget, server->options.max_body, server->options.memory_mib);
    server->metrics = (metrics_registry){
        .label_count = http_label_count(),
        .label_name = http_label_name,
        .counters = calloc((size_t)threads * http_label_count(), sizeof(metrics_counters)),
        .loop_count = threads,
        .max_connections = &server->options.max_connections,
        .connections = &server->admitted,
        .in_flight_bytes = &server->budget.used,
        .workers = &server->workers,
    };
    server->loops = calloc((size_t)threads, sizeof server->loops[0]);
    worker_options workers = {.threads = threads,
                              .memory_mib = server->options.memory_mib,
                              .solve_timeout = server->options.solve_timeout};
    bool started = worker_pools_open(&server->workers, workers) && server->metrics.counters &&
                   server->loops && fit_file_limit(server);
    while (started && server->loop_count < threads) started = start_loop(server);
    if (!started)
        log_plain("cannot start %d threads: %s; lower --threads", threads, strerror(errno));
    return started;
}

static void stop_components(http_server *server)
{
    worker_pools_close(&server->workers);
    for (int i = 0; i < server->loop_count; i++) http_loop_stop(&server->loops[i]);
    free(server->loops);
    free(server->metrics.counters);
}

static void send_to_loops(const http_server *server, http_message message)
{
    for (int i = 0; i < server->loop_count; i++)
        http_mailbox_send(&server->loops[i].mailbox, message);
}

static int open_connections(const http_server *server)
{
    int count = 0;
    for (int i = 0; i < server->loop_count; i++) count += server->loops[i].connections.open;
    return count;
}

/* Over the limit, a connection goes to the loop that has the longest idle one to close. */
static bool is_better_loop(const http_connections *a, const http_connections *b, bool is_admitted)
{
    if (is_admitted || a->idle_deadline == b->idle_deadline) return a->open < b->open;
    return a->idle_deadline < b->idle_deadline;
}

static void assign_to_loop(http_server *server, int fd)
{
    bool is_admitted = server->admitted < server->options.max_connections;
    http_loop *best = server->loops;
    for (http_loop *loop = best + 1; loop < server->loops + server->loop_count; loop++)
        if (is_better_loop(&loop->connections, &best->connections, is_admitted)) best = loop;
    server->admitted += is_admitted;
    best->connections.open++;
    http_mailbox_send(&best->mailbox,
                      (http_message){is_admitted ? MESSAGE_ADMIT : MESSAGE_OVER_LIMIT, .fd = fd});
}

/* Accepts all that wait. Returns false where some must wait a moment longer. */
static bool accept_waiting(http_server *server, int listener)
{
    while (open_connections(server) < server->options.max_connections + server->spare_connections) {
        int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (fd >= 0)
            assign_to_loop(server, fd);
        else if (errno != ECONNABORTED)
            return errno == EAGAIN;
    }
    /* A health probe may be among them, behind refused clients that are slow to hang up. */
    send_to_loops(server, (http_message){.kind = MESSAGE_OVERLOADED});
    return false;
}

/* Accepts, unless `listener` is -1, until the deadline or a signal. Returns that signal, or 0. */
static int wait_until(http_server *server, int listener, int signals, int64_t deadline)
{
    do {
        bool caught_up = listener < 0 || accept_waiting(server, listener);
        struct pollfd ready[] = {{signals, POLLIN, 0}, {caught_up ? listener : -1, POLLIN, 0}};
        poll(ready, 2, clock_timeout_until(caught_up ? deadline : clock_now() + RECHECK_INTERVAL));
        struct signalfd_siginfo signal;
        if (ready[0].revents && read(signals, &signal, sizeof signal) > 0)
            return (int)signal.ssi_signo;
    } while (clock_now() < deadline);
    return 0;
}

static void wait_in_drain(http_server *server, int listener, int signals, int64_t deadline)
{
    int second_signal = wait_until(server, listener, signals, deadline);
    if (!second_signal) return;
    log_message("warn", "stopped at once by a second signal");
    log_flush();
    _exit(128 + second_signal);
}

static void wait_for_connections(http_server *server, int signals, int64_t deadline)
{
    while (open_connections(server) && clock_now() < deadline)
        wait_in_drain(server, -1, signals, clock_now() + RECHECK_INTERVAL);
}

/* Closing an idle connection at once would lose the request that a gateway has just put on it, so
 * each gets a second to send one more, which is answered with "Connection: close". */
static void drain(http_server *server, int listener, int signals)
{
    server->is_draining = true;
    log_message("info", "draining");
    wait_in_drain(server, listener, signals, clock_now() + server->options.drain_delay);
    accept_waiting(server, listener);
    close(listener);

    int64_t start = clock_now();
    wait_for_connections(server, signals, start + IDLE_GRACE);
    send_to_loops(server, (http_message){.kind = MESSAGE_CLOSE_IDLE});
    wait_for_connections(server, signals, start + WORK_GRACE);
    worker_pools_close(&server->workers);
    wait_for_connections(server, signals, start + LAST_GRACE);
}

static void log_start(const http_server *server)
{
    const http_options *options = &server->options;
    log_line line;
    log_begin(&line, "info", "listening");
    log_string(&line, "url", http_address_url(&options->address).string);
    log_string(&line, "version", CARDRULES_VERSION);
    log_number(&line, "threads", options->threads);
    log_number(&line, "memory_mib", options->memory_mib);
    log_number(&line, "max_solvers", server->workers.max_solvers);
    log_end(&line);
}

bool http_serve(const http_options *options, int signals)
{
    http_server server = {.options = *options};
    heap_init();
    int listener = open_listener(&server.options);
    if (listener < 0) return false;

    bool started = start_components(&server);
    if (started) {
        log_start(&server);
        wait_until(&server, listener, signals, NEVER);
        drain(&server, listener, signals);
    } else {
        close(listener);
    }
    stop_components(&server);
    if (started) log_message("info", "stopped");
    return started;
}
