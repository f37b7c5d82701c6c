#include "http/work.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/text.h"

/* Above this size, even parsing a body may take a good part of a millisecond. */
enum { LARGE_BODY = 8 << 10 };

static const char *const remedies[API_REMEDIES] = {
    [API_REMEDY_OUT_OF_TIME] = ". The server's limit is --solve-timeout",
    [API_REMEDY_NO_SOLVER] =
        ". Build the server with libdds-dev installed, or use the default image",
    API_CURL_REMEDIES,
};

static const char stopping[] = "the server is stopping; try again";
static const char cancelled[] = "the work was cancelled: keep the connection open until the reply";
static const char waited_too_long[] = "no worker came free within --solve-timeout; try again";

/* One route can use every CPU, and still leave as many workers to the others. The total is bounded
 * because each running solver has memory of its own. Large bodies get few workers and no reserve,
 * since a parsed body can be 40 times its size. */
bool http_workers_open(http_workers *workers, const http_options *options)
{
    int threads = options->threads;
    int few = (threads + 3) / 4;
    const pool_kind kinds[POOLS] = {
        [POOL_SOLVER] = {"solver", .queue_capacity = 64, .workers_per_queue = threads,
                         .shared_workers = 2 * threads, .has_reserve = true, .niceness = 10},
        [POOL_ADVICE] = {"advice", .queue_capacity = 1024, .workers_per_queue = threads,
                         .shared_workers = 2 * threads, .has_reserve = true},
        [POOL_LARGE_BODY] = {"large_body", .queue_capacity = 1024, .workers_per_queue = few,
                             .shared_workers = few},
    };
    workers->options = options;
    bool opened = true;
    for (int i = 0; i < POOLS; i++)
        opened &= pool_open(&workers->pools[i], kinds[i], api_route_count);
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

static api_reply serve(const http_job *job, cr_stop stop)
{
    api_host host = {
        .pace = job->pace,
        .stop = stop,
        .memory_limit = api_usual_memory_limit(job->request.body_size),
        .entropy = {fill_with_entropy, NULL},
        .to_utf8 = host_to_utf8,
        .solver = job->workers->options->solver,
        .remedies = remedies,
    };
    return api_serve(job->route, &job->request, &host);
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

static bool should_stop(void *context)
{
    http_job *job = context;
    job->was_abandoned |= is_unwanted(job);
    return job->was_abandoned || clock_now() >= job->deadline;
}

static void run_on_worker(pool_job *entry)
{
    http_job *job = LIST_OWNER(entry, http_job, entry);
    job->deadline = clock_now() + job->workers->options->solve_timeout;
    job->was_abandoned = is_unwanted(job);
    if (!job->was_abandoned) job->reply = serve(job, (cr_stop){should_stop, job});
    /* The core takes any stop for the deadline, and answers `too_hard` or with its best so far. */
    if (job->was_abandoned) refuse(job, job->is_cancelled ? cancelled : stopping);
    http_mailbox_send(job->mailbox, (http_message){.kind = MESSAGE_JOB_DONE, .job = job});
}

static bool submit(http_job *job, int pool_index, api_pace pace)
{
    assert(pace > job->pace && !job->reply.body);
    job->pace = pace;
    job->pool = &job->workers->pools[pool_index];
    job->entry.run = run_on_worker;
    switch (pool_submit(job->pool, (size_t)(job->route - api_routes), &job->entry)) {
    case POOL_FULL: return refuse(job, "the queue for this work is full; try again");
    case POOL_NO_THREAD: return refuse(job, "no worker could be started; try again");
    case POOL_CLOSED: return refuse(job, stopping);
    case POOL_ACCEPTED: break;
    }
    return false;
}

bool http_job_start(http_job *job)
{
    assert(job->pace == API_MICROSECONDS);
    if (job->request.body_size > LARGE_BODY) return submit(job, POOL_LARGE_BODY, API_MILLISECONDS);
    job->reply = serve(job, (cr_stop){0});
    return http_job_continue(job, true);
}

bool http_job_continue(http_job *job, bool may_wait)
{
    api_pace pace = job->reply.deferred_to;
    if (!pace) return true;
    if (!may_wait) return refuse(job, waited_too_long);
    return submit(job, pace == API_SECONDS ? POOL_SOLVER : POOL_ADVICE, pace);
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
