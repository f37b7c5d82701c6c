/* Slow work: its queue and its time limit. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "integration/client.h"
#include "support/samples.h"

#define ANALYZE "/bridge/analyze"
#define EASY "{\"pbn\":\"" ORDERLY_DEAL "\"}"
#define HARD "{\"pbn\":\"" HARD_DEAL "\"}"
#define HARD_ENDGAME                                                                               \
    "{\"hand\":\"33455677899TJJQKKA2B\",\"opponent\":\"3445667889TTJQQKAA2R\",\"all\":true}"
#define RUNNING "cardrules_solver_jobs_running{pool=\"solver\"}"
#define QUEUED "cardrules_solver_queue_length{pool=\"solver\"}"
#define HARD_CARD                                                                                  \
    "{\"pbn\":\"" HARD_DEAL "\",\"contract\":\"1NT\",\"declarer\":\"N\",\"play\":\"H3\","          \
    "\"level\":\"strong\"}"

enum { ANALYSIS, ENDGAME, ROBOTS_CARD };

static const char *const hard_work[][2] = {
    [ANALYSIS] = {ANALYZE, HARD},
    [ENDGAME] = {"/doudizhu/solve", HARD_ENDGAME},
    [ROBOTS_CARD] = {"/bridge/bot", HARD_CARD},
};

static int occupy_solver(server running, int work)
{
    int fd = raw_open(running, post_request(hard_work[work][0], hard_work[work][1]));
    server_await_metric(running, RUNNING, 1);
    return fd;
}

/* On a busy machine the solver may get too little CPU, and so it is tried again. */
TEST_ROWS(work_past_the_timeout_is_too_hard, 2)
{
    server running = server_start("--solve-timeout 0.02");
    reply got;
    AWAIT((got = client_post(running, hard_work[row][0], hard_work[row][1])).status != 503);
    expect_problem(got, 422, "too_hard");
    server_stop(running);
}

static bool solver_has_used_cpu(server running)
{
    return *run_command(
        format("awk '$2 == \"(solver)\" && $14 > 0' /proc/%d/task/*/stat", running.pid), &(int){0});
}

TEST_ROWS(work_that_had_little_cpu_by_the_timeout_is_busy, 2)
{
    server running = server_start("--threads 1 --solve-timeout 3");
    int fd = occupy_solver(running, row);
    AWAIT(solver_has_used_cpu(running)); /* or its time limit might start after the pause */
    kill(running.pid, SIGSTOP);
    sleep(3);
    kill(running.pid, SIGCONT);
    reply got = raw_read(fd);
    expect_problem(got, 503, "busy");
    expect_part(got.body, "a quarter of its time");
    close(fd);
    server_stop(running);
}

TEST(no_more_solvers_run_than_fit_in_half_of_the_memory)
{
    server running = server_start("--threads 32 --memory-mib 300 --solve-timeout 100");
    expect_part(read_file(running.log_path), "\"max_solvers\":3}");
    int clients[9];
    for (int i = 0; i < COUNT(clients); i++)
        clients[i] = raw_open(running, post_request(hard_work[i % 3][0], hard_work[i % 3][1]));
    server_await_metric(running, QUEUED, COUNT(clients) - 3);
    ck_assert_double_eq(server_metric(running, RUNNING), 3);
    for (int i = 0; i < COUNT(clients); i++) close(clients[i]);
    server_stop(running);
}

TEST(a_bot_past_the_timeout_still_plays_a_card)
{
    server running = server_start("--solve-timeout 0.1");
    expect_part(client_post(running, "/bridge/bot", HARD_CARD).body, "\"card\":\"H");
    server_stop(running);
}

TEST(a_full_queue_is_busy_while_quicker_work_goes_on)
{
    server running = server_start("--threads 1 --solve-timeout 100");
    int clients[1 + 64] = {occupy_solver(running, ANALYSIS)};
    for (int i = 1; i < COUNT(clients); i++)
        clients[i] = raw_open(running, post_request(ANALYZE, HARD));
    server_await_metric(running, QUEUED, 64);
    expect_problem(client_post(running, ANALYZE, EASY), 503, "busy");
    expect_service(running);
    expect_part(client_post(running, "/blackjack/advice", "{\"hand\":\"8 8\",\"upcard\":6}").body,
                "\"best\":\"split\"");

    for (int i = 1; i < COUNT(clients); i++) close(clients[i]);
    server_await_metric(running, QUEUED, 0);
    ck_assert(!raw_is_closed(clients[0]));
    close(clients[0]);
    server_stop(running);
}

TEST(a_long_wait_is_busy)
{
    server running = server_start("--threads 1 --solve-timeout 1");
    int clients[4];
    for (int i = 0; i < 4; i++) clients[i] = raw_open(running, post_request(ANALYZE, HARD));
    int busy = 0;
    for (int i = 0; i < 4; i++)
        busy += strstr(raw_read(clients[i]).body, "no worker came free") != NULL;
    ck_assert_int_ge(busy, 2); /* one may get its turn just in time */
    server_stop(running);
}

TEST_ROWS(a_client_that_leaves_cancels_its_job, COUNT(hard_work))
{
    server running = server_start("--solve-timeout 100");
    close(occupy_solver(running, row));
    server_await_metric(
        running, format("cardrules_requests_total{route=\"%s\",status=\"503\"}", hard_work[row][0]),
        1);
    server_stop(running);
}

TEST(sigterm_in_mid_solve_answers_every_job_and_exits_0)
{
    server running = server_start("--threads 1 --solve-timeout 100");
    int working = occupy_solver(running, ANALYSIS);
    int waiting = raw_open(running, post_request(ANALYZE, HARD));
    server_await_metric(running, QUEUED, 1);
    server_stop(running);
    expect_problem(raw_read(working), 503, "busy");
    expect_problem(raw_read(waiting), 503, "busy");
}
