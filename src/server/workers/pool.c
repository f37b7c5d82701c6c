#include "server/workers/pool.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static int max_workers(const pool *jobs)
{
    return jobs->config.shared_workers + (jobs->config.has_reserve ? (int)jobs->queue_count : 0);
}

static bool may_start(const pool *jobs, const pool_queue *queue)
{
    if (jobs->config.max_running && jobs->running >= jobs->config.max_running) return false;
    if (queue->running == 0 && jobs->config.has_reserve) return true;
    return queue->running < jobs->config.workers_per_queue &&
           jobs->running < jobs->config.shared_workers;
}

static void leave_queue(pool *jobs, pool_job *job)
{
    assert(job->is_waiting);
    job->is_waiting = false;
    list_remove(&job->link);
    job->queue->waiting--;
    jobs->waiting--;
}

static void start(pool *jobs, pool_job *job)
{
    list_append(&jobs->started, &job->link);
    job->queue->last_turn = ++jobs->turns;
    job->queue->running++;
    jobs->running++;
    assert(jobs->running <= jobs->worker_count);
}

static bool goes_before(const pool_queue *a, const pool_queue *b)
{
    return a->running != b->running ? a->running < b->running : a->last_turn < b->last_turn;
}

/* One job's end makes room for at most one other, so the worker that ran it is enough. */
static void start_next(pool *jobs)
{
    pool_queue *best = NULL;
    for (pool_queue *queue = jobs->queues; queue < jobs->queues + jobs->queue_count; queue++)
        if (queue->waiting && may_start(jobs, queue) && (!best || goes_before(queue, best)))
            best = queue;
    if (!best) return;
    pool_job *job = CONTAINER_OF(best->jobs.next, pool_job, link);
    leave_queue(jobs, job);
    start(jobs, job);
}

/* Waits for a job. NULL once the pool is closed and has none for this worker. */
static pool_job *take_job(pool *jobs)
{
    while (list_is_empty(&jobs->started) && !jobs->closed)
        pthread_cond_wait(&jobs->changed, &jobs->lock);
    if (list_is_empty(&jobs->started)) return NULL;
    pool_job *job = CONTAINER_OF(jobs->started.next, pool_job, link);
    list_remove(&job->link);
    return job;
}

static void *work(void *argument)
{
    pool *jobs = argument;
    /* On Linux niceness belongs to the thread, and threads that it starts inherit it. */
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + jobs->config.niceness);

    pthread_mutex_lock(&jobs->lock);
    for (pool_job *job; (job = take_job(jobs));) {
        pool_queue *queue = job->queue; /* the job may be gone once it has run */
        pthread_mutex_unlock(&jobs->lock);
        job->run(job);
        pthread_mutex_lock(&jobs->lock);
        queue->running--;
        jobs->running--;
        start_next(jobs);
    }
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

static bool find_free_worker(pool *jobs)
{
    if (jobs->running < jobs->worker_count) return true;
    assert(jobs->worker_count < max_workers(jobs));
    if (!thread_start(&jobs->workers[jobs->worker_count], jobs->config.name, work, jobs))
        return false;
    jobs->worker_count++;
    return true;
}

bool pool_open(pool *jobs, pool_config config, size_t queue_count)
{
    *jobs = (pool){
        .config = config,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .queues = calloc(queue_count, sizeof(pool_queue)),
        .queue_count = queue_count,
    };
    list_init(&jobs->started);
    jobs->workers = calloc((size_t)max_workers(jobs), sizeof(pthread_t));
    for (size_t i = 0; jobs->queues && i < queue_count; i++) list_init(&jobs->queues[i].jobs);
    return jobs->queues && jobs->workers;
}

static pool_status place(pool *jobs, size_t queue_index, int capacity, pool_job *job)
{
    if (jobs->closed) return POOL_CLOSED;
    pool_queue *queue = job->queue = &jobs->queues[queue_index];
    job->is_waiting = false;
    if (may_start(jobs, queue)) {
        assert(queue->waiting == 0);
        if (!find_free_worker(jobs)) return POOL_NO_THREAD;
        start(jobs, job);
        return POOL_ACCEPTED;
    }
    if (queue->waiting >= capacity) return POOL_FULL;
    job->is_waiting = true;
    list_append(&queue->jobs, &job->link);
    queue->waiting++;
    jobs->waiting++;
    return POOL_ACCEPTED;
}

pool_status pool_submit(pool *jobs, size_t queue_index, int capacity, pool_job *job)
{
    assert(queue_index < jobs->queue_count);
    pthread_mutex_lock(&jobs->lock);
    pool_status status = place(jobs, queue_index, capacity, job);
    bool needs_worker = !list_is_empty(&jobs->started);
    pthread_mutex_unlock(&jobs->lock);
    if (needs_worker) pthread_cond_signal(&jobs->changed);
    return status;
}

bool pool_withdraw(pool *jobs, pool_job *job)
{
    pthread_mutex_lock(&jobs->lock);
    bool was_waiting = job->is_waiting;
    if (was_waiting) leave_queue(jobs, job);
    pthread_mutex_unlock(&jobs->lock);
    return was_waiting;
}

void pool_close(pool *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    bool was_closed = atomic_exchange(&jobs->closed, true);
    pthread_mutex_unlock(&jobs->lock);
    if (was_closed) return;
    pthread_cond_broadcast(&jobs->changed);
    for (int i = 0; i < jobs->worker_count; i++) pthread_join(jobs->workers[i], NULL);
    assert(jobs->waiting == 0 && jobs->running == 0);
    free(jobs->workers);
    free(jobs->queues);
}
