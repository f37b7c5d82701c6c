/* The server with an output that nobody reads, or that refuses what is written. */
#include <fcntl.h>
#include <netinet/in.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "integration/client.h"

#define DROPPED "cardrules_log_lines_dropped_total"

enum { READER, WRITER };

static void open_pipe(int ends[2])
{
    REQUIRE(pipe(ends) == 0);
}

static void open_nonblocking_pipe(int ends[2])
{
    open_pipe(ends);
    REQUIRE(fcntl(ends[WRITER], F_SETFL, O_NONBLOCK) == 0);
}

static void open_unix_socket(int ends[2])
{
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
}

static void open_tcp_socket(int ends[2])
{
    struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    struct sockaddr *any = (struct sockaddr *)&address;
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    ends[WRITER] = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(ends[WRITER], SOL_SOCKET, SO_SNDBUF, &(int){64 << 10}, sizeof(int));
    REQUIRE(bind(listener, any, size) == 0 && listen(listener, 1) == 0);
    REQUIRE(getsockname(listener, any, &size) == 0 && connect(ends[WRITER], any, size) == 0);
    ends[READER] = accept(listener, NULL, NULL);
    close(listener);
}

static void open_terminal(int ends[2])
{
    REQUIRE(openpty(&ends[READER], &ends[WRITER], NULL, NULL, NULL) == 0);
}

static const struct {
    const char *label;
    void (*open)(int ends[2]);
    bool may_cut_last_line;
} outputs[] = {
    {"a pipe", open_pipe},
    {"a non-blocking pipe", open_nonblocking_pipe},
    {"a Unix socket", open_unix_socket},
    {"a TCP socket", open_tcp_socket},
    {"a terminal", open_terminal, true},
};

/* The next line, which must be a JSON object; NULL at the end. */
static const char *read_entry(FILE *log, bool may_be_cut)
{
    static char line[8192];
    if (!fgets(line, sizeof line, log)) return NULL;
    if (may_be_cut && !strchr(line, '\n')) return NULL;
    cJSON *entry = cJSON_ParseWithOpts(line, NULL, true);
    if (!cJSON_IsObject(entry) || !strchr(line, '\n')) ck_abort_msg("a broken line: %.300s", line);
    cJSON_Delete(entry);
    return line;
}

/* Starts a server that logs to `ends[WRITER]`, and reads its first line. */
static server start_logging_to(const int ends[2], FILE **log)
{
    fcntl(ends[READER], F_SETFD, FD_CLOEXEC);
    server running = server_launch(
        format("exec '%s' --port 0 --threads 2 --access-log", built("cardrules")), ends[WRITER]);
    *log = fdopen(ends[READER], "r");
    server_set_url(&running, read_entry(*log, false));
    return running;
}

/* Each request logs over 1 KB, since every byte of the path is escaped. */
static void make_requests(server running, int count)
{
    const char *request = format("GET /%s HTTP/1.1\r\nHost: a\r\n\r\n", repeated("%22", 199));
    int fd = raw_connect(running);
    for (int i = 0; i < count; i++) REQUIRE(raw_send(fd, request) && raw_read(fd).status == 404);
    close(fd);
}

enum { MORE_THAN_FIT = 1500 };

TEST_ROWS(an_unread_log_stops_neither_the_service_nor_its_shutdown, COUNT(outputs))
{
    int ends[2];
    outputs[row].open(ends);
    int flags = fcntl(ends[WRITER], F_GETFL);
    FILE *log;
    server running = start_logging_to(ends, &log);
    make_requests(running, MORE_THAN_FIT);
    ck_assert_msg(server_metric(running, DROPPED) > 0, "%s", outputs[row].label);
    ck_assert_int_eq(fcntl(ends[WRITER], F_GETFL), flags);
    kill(running.pid, SIGTERM);
    ck_assert_msg(server_wait(running) == 0, "%s", outputs[row].label);

    close(ends[WRITER]);
    int lines = 0;
    while (read_entry(log, outputs[row].may_cut_last_line)) lines++;
    ck_assert_msg(lines > 0, "%s", outputs[row].label);
    fclose(log);
}

TEST_ROWS(every_line_is_either_delivered_whole_or_counted, COUNT(outputs))
{
    int ends[2];
    outputs[row].open(ends);
    FILE *log;
    server running = start_logging_to(ends, &log);
    close(ends[WRITER]);
    make_requests(running, MORE_THAN_FIT);
    int queued = MORE_THAN_FIT - (int)server_metric(running, DROPPED);
    for (int i = 0; i < queued; i++) REQUIRE(strstr(read_entry(log, false), "\"status\":404"));

    kill(running.pid, SIGTERM);
    bool has_stopped = false;
    for (const char *line; (line = read_entry(log, false));) {
        ck_assert_msg(!strstr(line, "\"status\":404"), "%s: a line too many", outputs[row].label);
        has_stopped = strstr(line, "\"stopped\"");
    }
    ck_assert_msg(has_stopped, "%s", outputs[row].label);
    ck_assert_int_eq(server_wait(running), 0);
    fclose(log);
}

TEST(lines_are_counted_once_the_reader_has_gone)
{
    int ends[2];
    open_pipe(ends);
    FILE *log;
    server running = start_logging_to(ends, &log);
    fclose(log);
    make_requests(running, 1);
    AWAIT(server_metric(running, DROPPED) > 0);
    kill(running.pid, SIGTERM);
    ck_assert_int_eq(server_wait(running), 0);
}

TEST(a_line_cut_by_a_full_file_is_finished_when_there_is_room)
{
    server running = server_start("--access-log");
    struct rlimit limit;
    REQUIRE(prlimit(running.pid, RLIMIT_FSIZE, NULL, &limit) == 0);
    struct rlimit full = {strlen(read_file(running.log_path)) + 50, limit.rlim_max};
    REQUIRE(prlimit(running.pid, RLIMIT_FSIZE, &full, NULL) == 0);
    make_requests(running, 3);
    AWAIT(strlen(read_file(running.log_path)) == full.rlim_cur);
    REQUIRE(prlimit(running.pid, RLIMIT_FSIZE, &limit, NULL) == 0);
    server_stop(running);

    FILE *log = fopen(running.log_path, "r");
    int requests = 0;
    for (const char *line; (line = read_entry(log, false));) requests += !!strstr(line, ":404,");
    ck_assert_int_eq(requests, 3);
    fclose(log);
}

static const struct {
    const char *label, *flags;
    int status;
} failures[] = {
    {"a bad flag", "--threads 0", 2},
    {"a port in use", "", 1},
};

TEST_ROWS(a_failure_to_start_exits_though_standard_error_is_full, COUNT(failures))
{
    int ends[2];
    open_pipe(ends);
    size_t capacity = fcntl(ends[WRITER], F_GETPIPE_SZ);
    REQUIRE(write(ends[WRITER], repeated("\n", (int)capacity), capacity) > 0);
    server first = server_start("");
    server second = server_launch(
        format("exec '%s' --port %d %s", built("cardrules"), first.port, failures[row].flags),
        ends[WRITER]);
    ck_assert_msg(server_wait(second) == failures[row].status, "%s", failures[row].label);
    server_stop(first);
}
