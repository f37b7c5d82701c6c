/* The threads that spread one bridge search over idle CPUs. */
#include <stdlib.h>
#include <unistd.h>

#include "integration/client.h"
#include "support/samples.h"

#define ANALYZE "/bridge/analyze"
#define HARD "{\"pbn\":\"" HARD_DEAL "\"}"
#define RUNNING "cardrules_solver_jobs_running{pool=\"solver\"}"
#define FLAT "\"pbn\":\"N:AK4.KQ7.K84.J952 QJ9.T85.QT62.K83 T73.AJ4.AJ5.QT76 8652.9632.973.A4\""
#define IN_PLAY FLAT ",\"contract\":\"3NT\",\"declarer\":\"N\",\"play\":\"D2\""

static int number_from(const char *command)
{
    return (int)strtol(run_command(command, &(int){0}), NULL, 10);
}

static int helpers_of(server running)
{
    return number_from(format("cat /proc/%d/task/*/comm 2>&1 | grep -cx helper", running.pid));
}

static int niceness_of(server running, const char *thread)
{
    return number_from(
        format("awk '$2 == \"(%s)\" { print $19 }' /proc/%d/task/*/stat", thread, running.pid));
}

static int open_hard_analysis(server running)
{
    return raw_open(running, post_request(ANALYZE, HARD));
}

static const struct {
    const char *label, *flags;
    int helpers;
} limits[] = {
    {"one CPU", "--threads 1 --memory-mib 4000", 0},
    {"three CPUs", "--threads 3 --memory-mib 4000", 2},
    {"more CPUs than strains", "--threads 16 --memory-mib 4000", 4},
    {"memory for two solvers", "--threads 16 --memory-mib 200", 1},
};

TEST_TABLE(a_lone_analysis_gets_the_helpers_that_cpus_and_memory_allow, limits)
{
    server running = server_start(format("%s --solve-timeout 100", limits[row].flags));
    int client = open_hard_analysis(running);
    server_await_metric(running, RUNNING, 1);
    AWAIT(helpers_of(running) == limits[row].helpers);
    sleep_ms(100);
    ck_assert_int_le(helpers_of(running), limits[row].helpers);
    close(client);
    AWAIT(helpers_of(running) == 0);
    server_stop(running);
}

TEST(a_helper_is_as_nice_as_its_solver)
{
    server running = server_start("--threads 2 --solve-timeout 100");
    int client = open_hard_analysis(running);
    AWAIT(helpers_of(running) == 1);
    ck_assert_int_gt(niceness_of(running, "helper"), 0);
    ck_assert_int_eq(niceness_of(running, "helper"), niceness_of(running, "solver"));
    close(client);
    server_stop(running);
}

TEST(a_later_call_stops_one_helper_and_its_end_brings_one_back)
{
    server running = server_start("--threads 3 --memory-mib 4000 --solve-timeout 100");
    int first = open_hard_analysis(running);
    AWAIT(helpers_of(running) == 2);
    int second = open_hard_analysis(running);
    server_await_metric(running, RUNNING, 2);
    AWAIT(helpers_of(running) == 1);
    close(second);
    server_await_metric(running, RUNNING, 1);
    AWAIT(helpers_of(running) == 2);
    close(first);
    server_stop(running);
}

TEST(a_hard_deal_with_helpers_holds_up_no_other_analysis)
{
    server running = server_start("--threads 2 --solve-timeout 100");
    int hard = open_hard_analysis(running);
    AWAIT(helpers_of(running) == 1);
    reply got = client_post(running, ANALYZE, "{\"pbn\":\"" ORDERLY_DEAL "\"}");
    expect_json(json_parse(got.body), "{'par_score':{'NS':1520}}");
    ck_assert(!raw_is_closed(hard));
    close(hard);
    server_stop(running);
}

static const struct {
    const char *label, *path, *body;
} searches[] = {
    {"an analysis", ANALYZE, "{" IN_PLAY ",\"review\":true}"},
    {"a robot's card", "/bridge/bot", "{" IN_PLAY ",\"seed\":5}"},
};

TEST_TABLE(helpers_change_no_reply, searches)
{
    const char *bodies[2];
    for (int i = 0; i < 2; i++) {
        server running = server_start(format("--threads %d --solve-timeout 100", i ? 4 : 1));
        reply got = client_post(running, searches[row].path, searches[row].body);
        ck_assert_int_eq(got.status, 200);
        bodies[i] = got.body;
        server_stop(running);
    }
    ck_assert_str_eq(bodies[0], bodies[1]);
}

/* A sanitizer keeps what is freed. */
#ifndef SANITIZED
static int resident_kib(server running)
{
    return number_from(format("awk '/^RssAnon/ { print $2 }' /proc/%d/status", running.pid));
}

TEST_ROWS(a_search_that_is_cancelled_or_out_of_time_frees_its_memory, 2)
{
    enum { MARGIN_KIB = 2 << 10 };
    server running = server_start(format("--threads 2 --solve-timeout %d", row ? 3 : 100));
    expect_service(running);
    int idle = resident_kib(running);
    int client = open_hard_analysis(running);
    AWAIT(resident_kib(running) > idle + MARGIN_KIB);
    if (row) ck_assert_int_ge(raw_read(client).status, 422);
    close(client);
    AWAIT(resident_kib(running) < idle + MARGIN_KIB);
    server_stop(running);
}
#endif
