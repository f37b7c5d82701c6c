#include "server/workers/work.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/text.h"

/* Above this size, even parsing a body may take a good part of a millisecond. */
enum { LARGE_BODY = 8 << 10 };

/* The most that one running solver holds: an endgame's table as it doubles to 32 MiB. A bridge
 * solver takes less. A call that is no solver's takes a few MiB at most. */
enum { SOLVER_MIB = 48, ADVISERS_PER_SOLVER = 4 };

static const char *const hints[API_HINTS] = {
    [API_HINT_OUT_OF_TIME] = ". The server's limit is --solve-timeout",
    API_CURL_HINTS,
};

static const char stopping[] = "the server is stopping; try again";
static const char cancelled[] = "the work was cancelled: keep the connection open until the reply";
static const char waited_too_long[] = "no worker came free within --solve-timeout; try again";

/* Where a deferred call waits. A queue is short only where few of its calls could be served within
 * --solve-timeout, so that the rest learn it at once. */
typedef struct {
    int pool;
    int lane; /* which of its route's queues */
    int capacity;
} destination;

enum { LANES = 2 };

static const destination by_time_class[] = {
    [API_MILLISECONDS] = {POOL_ADVICE, 0, 1024},
    [API_TENS_OF_MS] = {POOL_ADVICE, 1, 1024},
    [API_HUNDREDS_OF_MS] = {POOL_SOLVER, 0, 1024},
    [API_SECONDS] = {POOL_SOLVER, 1, 64},
};
static const destination for_large_body = {POOL_LARGE_BODY, 0, 1024};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

int http_max_solvers(const http_options *options)
{
    int solvers = options->memory_mib / 2 / SOLVER_MIB;
    return solvers > 1 ? solvers : 1;
}

/* One queue can use every CPU, and still leave as many workers to the others. Where memory is what
 * bounds the solvers, it leaves them one. Large bodies get few workers and no reserve, since a
 * parsed body can be 40 times its size. */
bool http_workers_open(http_workers *workers, const http_options *options)
{
    int threads = options->threads;
    int solvers = http_max_solvers(options);
    int advisers = smaller(threads, ADVISERS_PER_SOLVER * solvers);
    int few = (smaller(threads, solvers) + 3) / 4;
    const pool_kind kinds[POOLS] = {
        [POOL_SOLVER] = {"solver",
                         .workers_per_queue = smaller(threads, solvers > 1 ? solvers - 1 : 1),
                         .shared_workers = 2 * threads, .has_reserve = true, .max_running = solvers,
                         .niceness = 10},
        [POOL_ADVICE] = {"advice", .workers_per_queue = advisers, .shared_workers = 2 * advisers,
                         .has_reserve = true},
        [POOL_LARGE_BODY] = {"large_body", .workers_per_queue = few, .shared_workers = few},
    };
    workers->options = options;
    workers->slots =
        (http_slots){.solvers = &workers->pools[POOL_SOLVER], .count = smaller(threads, solvers)};
    bool opened = true;
    for (int i = 0; i < POOLS; i++)
        opened &= pool_open(&workers->pools[i], kinds[i], LANES * api_route_count);
    return opened;
}

void http_workers_close(http_workers *workers)
{
    for (int i = 0; i < POOLS; i++) pool_close(&workers->pools[i]);
}

static bool fill_with_entropy(void *context, void *bytes, size_t size)
{
    (void)context;
    return getentropy(bytes, size) == 0;
}

static void serve(http_job *job, cr_stop stop, cr_helpers helpers)
{
    api_host host = {
        .time_class = job->time_class,
        .stop = stop,
        .memory_limit = api_usual_memory_limit(job->request.body_size),
        .entropy = {fill_with_entropy, NULL},
        .to_utf8 = host_to_utf8,
        .helpers = helpers,
        .hints = hints,
    };
    job->reply = api_serve(job->route, &job->request, &host);
    job->lacked_memory = job->reply.code == API_BUSY; /* the core has no other reason to say so */
}

/* Returns true, as the job is done. */
static bool refuse(http_job *job, const char *detail)
{
    free(job->reply.body);
    job->reply = api_refuse(API_BUSY, detail);
    return true;
}

static bool is_unwanted(const http_job *job)
{
    return job->is_cancelled || job->pool->closed;
}

static bool should_helpers_stop(void *context)
{
    const http_job *job = context;
    return is_unwanted(job) || clock_now() >= job->deadline;
}

/* Only the worker polls this, and so it can record the reason. */
static bool should_stop(void *context)
{
    http_job *job = context;
    bool is_abandoned = is_unwanted(job);
    bool is_late = clock_now() >= job->deadline;
    job->was_abandoned |= is_abandoned;
    job->ran_out_of_time = is_late;
    if (is_abandoned || is_late) return true;
    http_team_grow(job->team);
    return false;
}

static void run_on_worker(pool_job *entry)
{
    http_job *job = LIST_OWNER(entry, http_job, entry);
    const http_options *options = job->workers->options;
    http_team team = {.slots = &job->workers->slots, .stop = {should_helpers_stop, job}};
    cr_helpers helpers = {0};
    if (job->pool == team.slots->solvers) helpers = http_team_helpers(&team);
    int64_t cpu_at_start = clock_thread_cpu();
    job->deadline = clock_now() + options->solve_timeout;
    job->ran_out_of_time = false;
    job->was_abandoned = is_unwanted(job);
    job->team = &team;
    if (!job->was_abandoned) serve(job, (cr_stop){should_stop, job}, helpers);
    job->team = NULL;
    /* The core takes any stop for the deadline, and answers `too_hard` or with its best so far. */
    if (job->was_abandoned) refuse(job, job->is_cancelled ? cancelled : stopping);
    if (job->reply.code == API_TOO_HARD && job->ran_out_of_time &&
        api_is_starved(clock_thread_cpu() - cpu_at_start + team.cpu_time, options->solve_timeout))
        refuse(job, API_STARVED_DETAIL);
    http_mailbox_send(job->mailbox, (http_message){.kind = MESSAGE_JOB_DONE, .job = job});
}

static bool submit(http_job *job, destination to, api_time_class time_class)
{
    assert(time_class > job->time_class && !job->reply.body);
    job->time_class = time_class;
    job->pool = &job->workers->pools[to.pool];
    job->entry.run = run_on_worker;
    size_t queue = LANES * (size_t)(job->route - api_routes) + (size_t)to.lane;
    switch (pool_submit(job->pool, queue, to.capacity, &job->entry)) {
    case POOL_FULL: return refuse(job, "the queue for this work is full; try again");
    case POOL_NO_THREAD:
        job->lacked_memory = true;
        return refuse(job, "no worker could be started; try again");
    case POOL_CLOSED: return refuse(job, stopping);
    case POOL_ACCEPTED: break;
    }
    return false;
}

bool http_job_start(http_job *job)
{
    assert(job->time_class == API_MICROSECONDS);
    if (job->request.body_size > LARGE_BODY) return submit(job, for_large_body, API_MILLISECONDS);
    serve(job, (cr_stop){0}, (cr_helpers){0});
    return http_job_continue(job, true);
}

bool http_job_continue(http_job *job, bool may_wait)
{
    api_time_class time_class = job->reply.deferred_to;
    if (!time_class) return true;
    if (!may_wait) return refuse(job, waited_too_long);
    return submit(job, by_time_class[time_class], time_class);
}

bool http_job_time_out(http_job *job)
{
    return pool_withdraw(job->pool, &job->entry) && refuse(job, waited_too_long);
}

bool http_job_cancel(http_job *job)
{
    job->is_cancelled = true;
    return pool_withdraw(job->pool, &job->entry) && refuse(job, cancelled);
}
