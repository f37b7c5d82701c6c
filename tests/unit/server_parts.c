/* The parts of the server that need no socket. */
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/version.h"
#include "server/http/budget.h"
#include "server/http/pages.h"
#include "server/http/reply.h"
#include "server/workers/pool.h"
#include "support/json.h"

TEST(openapi_lists_exactly_the_route_table)
{
    char *rest = read_file("openapi.yaml");
    expect_part(rest, "\n  version: " CARDRULES_VERSION "\n");
    const char *path = NULL;
    size_t posts = 0;
    size_t gets = 0;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, "  /", 3) == 0) path = format("%.*s", (int)strlen(line) - 3, line + 2);
        if (path && strcmp(line, "    post:") == 0) {
            ck_assert_msg(api_find_route(path), "no route for POST %s", path);
            posts++;
        }
        if (path && strcmp(line, "    get:") == 0) {
            ck_assert_msg(http_find_page(path), "no page for GET %s", path);
            gets++;
        }
    }
    ck_assert_uint_eq(posts, api_route_count);
    ck_assert_uint_eq(gets, http_page_count);
}

TEST(large_bodies_cannot_take_the_room_of_small_ones)
{
    http_budget budget;
    http_budget_init(&budget, 1 << 20, 1024);
    size_t held[256] = {0};
    int count = 0;
    while (http_budget_hold(&budget, &held[count], 1 << 20)) count++;
    ck_assert_int_eq(count, 56);
    while (http_budget_hold(&budget, &held[count], 128 << 10)) count++;
    ck_assert_int_eq(count, 56 + 64);
    ck_assert(http_budget_hold(&budget, &held[count], 4096));
    for (; count >= 0; count--) http_budget_hold(&budget, &held[count], 0);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(a_size_beyond_an_empty_budget_can_never_be_held)
{
    http_budget budget;
    http_budget_init(&budget, 1 << 20, 1024);
    size_t held = 0;
    ck_assert(!http_budget_hold(&budget, &held, (56 << 20) + 1));
    ck_assert(!http_budget_could_ever_hold(&budget, (56 << 20) + 1));
    ck_assert(http_budget_hold(&budget, &held, 56 << 20));
    ck_assert(http_budget_could_ever_hold(&budget, 56 << 20));
}

TEST(the_budget_shrinks_with_the_memory_but_holds_the_largest_body)
{
    http_budget budget;
    http_budget_init(&budget, 1 << 20, 128);
    ck_assert_uint_eq(budget.limit, 32 << 20);
    http_budget_init(&budget, 64 << 20, 128);
    ck_assert(http_budget_could_ever_hold(&budget, 64 << 20));
}

TEST_ROWS(a_prebuilt_message_states_its_own_length, 2)
{
    const char *message = row ? http_reply_without_memory : http_reply_to_large_headers;
    const char *body = strstr(message, "\r\n\r\n") + 4;
    expect_part(message, format("Content-Length: %zu\r\n", strlen(body)));
}

enum { QUEUE_CAPACITY = 2 };

static sem_t gate;
static pool_job jobs[8];
static int finished[COUNT(jobs)];
static atomic_int finished_count;

static void pass_gate(pool_job *job)
{
    sem_wait(&gate);
    finished[finished_count++] = (int)(job - jobs);
}

static pool_status submit(pool *workers, size_t queue, int job)
{
    jobs[job].run = pass_gate;
    return pool_submit(workers, queue, QUEUE_CAPACITY, &jobs[job]);
}

static void finish_jobs(pool *workers)
{
    for (int i = 0; i < COUNT(jobs); i++) sem_post(&gate);
    pool_close(workers);
}

TEST(queues_that_share_one_worker_take_turns)
{
    pool workers;
    REQUIRE(sem_init(&gate, 0, 0) == 0);
    pool_config config = {"test", .workers_per_queue = 1, .shared_workers = 1};
    REQUIRE(pool_open(&workers, config, 2));
    for (int job = 0; job < 5; job++)
        ck_assert_int_eq(submit(&workers, job < 3 ? 0 : 1, job), POOL_ACCEPTED);
    ck_assert_int_eq(submit(&workers, 0, 5), POOL_FULL);
    finish_jobs(&workers);
    ck_assert_mem_eq(finished, ((int[]){0, 3, 1, 4, 2}), 5 * sizeof(int));
    ck_assert_int_eq(submit(&workers, 0, 5), POOL_CLOSED);
}

TEST(a_reserve_gives_one_worker_to_a_queue_that_has_none)
{
    pool workers;
    REQUIRE(sem_init(&gate, 0, 0) == 0);
    pool_config config = {"test", .workers_per_queue = 2, .shared_workers = 4, .has_reserve = true};
    REQUIRE(pool_open(&workers, config, 3));
    static const int running_after[COUNT(jobs)] = {1, 2, 2, 3, 4, 4, 5, 5};
    for (int job = 0; job < COUNT(jobs); job++) {
        ck_assert_int_eq(submit(&workers, (size_t)job / 3, job), POOL_ACCEPTED);
        ck_assert_int_eq(workers.running, running_after[job]);
        ck_assert_int_eq(workers.worker_count, running_after[job]);
    }
    ck_assert(!pool_withdraw(&workers, &jobs[6]));
    ck_assert(pool_withdraw(&workers, &jobs[7]));
    finish_jobs(&workers);
    ck_assert_int_eq(finished_count, 7);
}

TEST(no_reserve_goes_beyond_the_most_that_may_run_but_its_queue_is_next)
{
    pool workers;
    REQUIRE(sem_init(&gate, 0, 0) == 0);
    pool_config config = {"test", .workers_per_queue = 4, .shared_workers = 8, .has_reserve = true,
                          .max_running = 1};
    REQUIRE(pool_open(&workers, config, 2));
    for (int job = 0; job < 4; job++)
        ck_assert_int_eq(submit(&workers, (size_t)job / 3, job), POOL_ACCEPTED);
    ck_assert_int_eq(workers.running, 1);
    finish_jobs(&workers);
    ck_assert_mem_eq(finished, ((int[]){0, 3, 1, 2}), 4 * sizeof(int));
}
