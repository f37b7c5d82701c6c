/* The bridge solver's children: how they are kept, shared, replaced and ended. */
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "integration/client.h"
#include "support/samples.h"

#define ANALYZE "/bridge/analyze"
#define EASY "{\"pbn\":\"" ORDERLY_DEAL "\"}"
#define HARD "{\"pbn\":\"" HARD_DEAL "\"}"

enum { MOST = 8 };

typedef struct {
    pid_t pids[MOST];
    int count;
} family;

static family children_of(server running)
{
    family found = {0};
    char *rest = server_children(running);
    while (found.count < MOST && (found.pids[found.count] = (pid_t)strtol(rest, &rest, 10)) > 0)
        found.count++;
    return found;
}

static bool includes(family children, pid_t pid)
{
    for (int i = 0; i < children.count; i++)
        if (children.pids[i] == pid) return true;
    return false;
}

static void expect_easy_analysis(server running)
{
    expect_json(json_parse(client_post(running, ANALYZE, EASY).body), "{'par_score':{'NS':1520}}");
}

TEST_ROWS(a_lone_analysis_uses_a_child_per_cpu_and_the_next_uses_the_same, 3)
{
    server running = server_start(format("--threads %d", row + 1));
    expect_easy_analysis(running);
    family first = children_of(running);
    ck_assert_int_eq(first.count, row + 1);
    expect_easy_analysis(running);
    family second = children_of(running);
    ck_assert_int_eq(second.count, first.count);
    for (int i = 0; i < first.count; i++) ck_assert(includes(second, first.pids[i]));
    server_stop(running);
}

TEST(a_later_caller_does_not_wait_for_borrowed_children)
{
    server running = server_start("--solve-timeout 100");
    int hard = raw_open(running, post_request(ANALYZE, HARD));
    AWAIT(children_of(running).count == 2);
    expect_easy_analysis(running);
    ck_assert(server_metric(running, "cardrules_solver_jobs_running{pool=\"solver\"}") >= 1);
    close(hard);
    server_stop(running);
}

TEST(a_borrowed_child_on_a_hard_question_makes_room_for_a_later_caller)
{
    server running = server_start("--solve-timeout 100");
    int first = raw_open(running, post_request(ANALYZE, HARD));
    family before, after;
    AWAIT((before = children_of(running)).count == 2);
    int second = raw_open(running, post_request(ANALYZE, HARD));
    AWAIT((after = children_of(running)).count == 2 &&
          includes(after, before.pids[0]) != includes(after, before.pids[1]));
    close(first);
    close(second);
    AWAIT(children_of(running).count == 0);
    server_stop(running);
}

TEST(children_that_died_while_idle_do_not_fail_the_next_call)
{
    server running = server_start("");
    for (int round = 0; round < 5; round++) {
        expect_easy_analysis(running);
        family idle = children_of(running);
        for (int i = 0; i < idle.count; i++) kill(idle.pids[i], SIGKILL);
    }
    AWAIT(children_of(running).count == 0); /* and the last are not left as zombies */
    server_stop(running);
}

static const struct {
    const char *label;
    int signal;
    bool is_at_work;
} endings[] = {
    {"stopped while idle", SIGTERM, false},
    {"killed while idle", SIGKILL, false},
    {"killed at work", SIGKILL, true},
};

TEST_TABLE(no_child_outlives_the_server, endings)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    server running = server_start("--solve-timeout 100");
    if (endings[row].is_at_work)
        raw_open(running, post_request(ANALYZE, HARD));
    else
        expect_easy_analysis(running);
    family children;
    AWAIT((children = children_of(running)).count == 2);
    kill(running.pid, endings[row].signal);
    server_wait(running);
    /* A server that stops reaps them itself. Those of a killed one come to us. */
    for (int i = 0; i < children.count; i++) {
        pid_t reaped;
        AWAIT((reaped = waitpid(children.pids[i], NULL, WNOHANG)) != 0);
        ck_assert_int_eq(reaped, endings[row].signal == SIGKILL ? children.pids[i] : -1);
    }
}
