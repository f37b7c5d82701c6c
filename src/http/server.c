/* Starts and stops the server's parts, and accepts connections on the calling thread.
 *
 * One acceptor passes each connection to the least loaded loop. A listener that the loops shared
 * would spread them unevenly, and with SO_REUSEPORT a second server could start on a used port. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "http/log.h"
#include "http/state.h"
#include "version.h"

/* The drain, from when the listener closes. It must be over within eight seconds. */
#define IDLE_GRACE SECOND
#define WORK_GRACE (6500 * MILLISECOND)
#define LAST_GRACE (7500 * MILLISECOND)
#define RECHECK_INTERVAL (5 * MILLISECOND)

enum { SPARE_CONNECTIONS = 64, OWN_FILES = 16, FILES_A_THREAD = 7 };

static const pool_kind pool_kinds[POOLS] = {
    [POOL_SOLVER] = {"solver", .capacity = 64, .niceness = 10},
    [POOL_ADVICE] = {"advice", .capacity = 1024, .niceness = 0},
    [POOL_LARGE_BODY] = {"large_body", .capacity = 1024, .niceness = 0},
};

/* Raises the open-file limit as far as is needed and allowed, then lowers ours to fit it. */
static bool fit_file_limit(http_server *server)
{
    http_options *options = &server->options;
    int own = OWN_FILES + FILES_A_THREAD * options->threads;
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

/* Returns the socket, and sets the port that it got; or -1. */
static int open_listener(http_address *address)
{
    socklen_t size = http_address_size(address);
    int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, &address->any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, &address->any, &size) == 0)
        return fd;
    log_plain("cannot listen on %s: %s; choose another --host or --port",
              http_address_url(address).string, strerror(errno));
    if (fd >= 0) close(fd);
    return -1;
}

static bool start_parts(http_server *server)
{
    int threads = server->options.threads;
    server->loops = calloc((size_t)threads, sizeof server->loops[0]);
    bool started = server->loops && fit_file_limit(server);
    for (int i = 0; i < POOLS && started; i++)
        started = pool_start(&server->pools[i], pool_kinds[i],
                             i == POOL_LARGE_BODY ? (threads + 3) / 4 : threads);
    while (started && server->loop_count < threads)
        started = http_loop_start(&server->loops[server->loop_count++], server);
    if (!started)
        log_plain("cannot start %d threads: %s; lower --threads", threads, strerror(errno));
    return started;
}

static void stop_pools(http_server *server)
{
    for (int i = 0; i < POOLS; i++)
        if (server->pools[i].workers) pool_stop(&server->pools[i]);
}

/* The pools go first: libmicrohttpd aborts if it is stopped with a connection suspended. */
static void stop_parts(http_server *server)
{
    stop_pools(server);
    for (int i = 0; i < server->loop_count; i++) http_loop_stop(&server->loops[i]);
    for (int i = 0; i < server->loop_count; i++) free(server->loops[i].counters);
    free(server->loops);
}

static int open_connections(const http_server *server)
{
    int count = 0;
    for (int i = 0; i < server->loop_count; i++) count += server->loops[i].open;
    return count;
}

/* Over the limit, a connection goes to the loop that has the longest idle one to close. */
static void hand_over(http_server *server, int fd)
{
    bool admitted = server->admitted < server->options.max_connections;
    http_loop *best = server->loops;
    for (http_loop *loop = best + 1; loop < server->loops + server->loop_count; loop++) {
        bool by_load = admitted || loop->idle_deadline == best->idle_deadline;
        if (by_load ? loop->open < best->open : loop->idle_deadline < best->idle_deadline)
            best = loop;
    }
    server->admitted += admitted;
    best->open++;
    http_loop_send(best, (http_message){admitted ? MESSAGE_ADMIT : MESSAGE_OVER_LIMIT, fd, NULL});
}

/* Accepts all that wait. Returns false where some must wait a moment longer. */
static bool accept_waiting(http_server *server, int listener)
{
    while (open_connections(server) < server->options.max_connections + server->spare_connections) {
        int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (fd >= 0)
            hand_over(server, fd);
        else if (errno != ECONNABORTED)
            return errno == EAGAIN;
    }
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
    server->draining = true;
    log_message("info", "draining");
    wait_in_drain(server, listener, signals, clock_now() + server->options.drain_delay);
    accept_waiting(server, listener);
    close(listener);

    int64_t start = clock_now();
    server->grace_end = start + IDLE_GRACE;
    for (int i = 0; i < server->loop_count; i++)
        http_loop_send(&server->loops[i], (http_message){.kind = MESSAGE_WAKE});
    wait_for_connections(server, signals, start + WORK_GRACE);
    stop_pools(server);
    wait_for_connections(server, signals, start + LAST_GRACE);
}

static void log_start(const http_options *options)
{
    log_line line;
    log_begin(&line, "info", "listening");
    log_string(&line, "url", http_address_url(&options->address).string);
    log_string(&line, "version", CARDRULES_VERSION);
    log_number(&line, "threads", options->threads);
    log_string(&line, "bridge_solver", options->solver_path ? options->solver_path : "none");
    log_end(&line);
}

bool http_serve(const http_options *options, int signals)
{
    http_server server = {.options = *options, .grace_end = NEVER};
    http_budget_init(&server.budget, options->max_body);
    int listener = open_listener(&server.options.address);
    if (listener < 0) return false;

    bool started = start_parts(&server);
    if (started) {
        log_start(&server.options);
        wait_until(&server, listener, signals, NEVER);
        drain(&server, listener, signals);
    } else {
        close(listener);
    }
    stop_parts(&server);
    if (started) log_message("info", "stopped");
    return started;
}
