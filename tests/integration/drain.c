/* SIGTERM and SIGINT. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "integration/client.h"

static bool is_listening(server running)
{
    int fd = raw_connect(running);
    if (fd >= 0) close(fd);
    return fd >= 0;
}

static int open_accepted(server running)
{
    int fd = raw_open(running, "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n");
    REQUIRE(raw_read(fd).status == 200);
    return fd;
}

static int begin_upload(server running)
{
    int fd = open_accepted(running);
    raw_send(fd, post_head(HINT, strlen(HINT_BODY)));
    return fd;
}

TEST_ROWS(requests_in_flight_are_answered_and_idle_connections_get_one_more, 2)
{
    server running = server_start("");
    int upload = begin_upload(running);
    int eager = open_accepted(running);
    int silent = open_accepted(running);
    kill(running.pid, row ? SIGINT : SIGTERM);
    AWAIT(!is_listening(running));

    raw_send(eager, post_request(HINT, HINT_BODY));
    reply got = raw_read(eager);
    ck_assert_int_eq(got.status, 200);
    ck_assert_pstr_eq(header_of(got, "Connection"), "close");
    AWAIT(raw_is_closed(silent));
    raw_send(upload, HINT_BODY);
    ck_assert_int_eq(raw_read(upload).status, 200);
    ck_assert_int_eq(server_wait(running), 0);
}

TEST(an_upload_that_never_ends_does_not_hold_the_exit)
{
    server running = server_start("--request-timeout 1000");
    int upload = begin_upload(running);
    server_stop(running);
    ck_assert_int_eq(raw_read(upload).status, 0);
}

TEST(during_the_delay_it_serves_but_is_not_ready_and_a_second_signal_ends_it)
{
    server running = server_start("--drain-delay 1000");
    kill(running.pid, SIGTERM);
    AWAIT(client_get(running, "/readyz").status != 200);
    expect_problem(client_get(running, "/readyz"), 503, "busy");
    ck_assert_int_eq(client_get(running, "/healthz").status, 200);
    expect_service(running);
    kill(running.pid, SIGTERM);
    ck_assert_int_eq(server_wait(running), 128 + SIGTERM);
}
