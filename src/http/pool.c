#include "http/pool.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* NULL once the pool is closed and empty. */
static pool_job *take_job(pool *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    while (list_is_empty(&jobs->queue) && !jobs->closed)
        pthread_cond_wait(&jobs->changed, &jobs->lock);
    pool_job *job = NULL;
    if (!list_is_empty(&jobs->queue)) {
        job = LIST_OWNER(jobs->queue.next, pool_job, link);
        list_remove(&job->link);
        jobs->queued--;
        jobs->running++;
    }
    pthread_mutex_unlock(&jobs->lock);
    return job;
}

static void *work(void *argument)
{
    pool *jobs = argument;
    /* On Linux niceness belongs to the thread, and its child processes inherit it. */
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + jobs->kind.niceness);
    for (pool_job *job; (job = take_job(jobs)); jobs->running--) job->run(job);
    return NULL;
}

bool pool_start(pool *jobs, pool_kind kind, int worker_count)
{
    *jobs = (pool){
        .kind = kind,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .workers = calloc((size_t)worker_count, sizeof(pthread_t)),
    };
    list_init(&jobs->queue);
    while (jobs->workers && jobs->worker_count < worker_count &&
           thread_start(&jobs->workers[jobs->worker_count], kind.name, work, jobs))
        jobs->worker_count++;
    return jobs->worker_count == worker_count;
}

bool pool_submit(pool *jobs, pool_job *job)
{
    pthread_mutex_lock(&jobs->lock);
    bool accepted = !jobs->closed && jobs->queued < jobs->kind.capacity;
    if (accepted) {
        list_append(&jobs->queue, &job->link);
        jobs->queued++;
    }
    pthread_mutex_unlock(&jobs->lock);
    if (accepted) pthread_cond_signal(&jobs->changed);
    return accepted;
}

bool pool_withdraw(pool *jobs, pool_job *job)
{
    pthread_mutex_lock(&jobs->lock);
    bool waiting = !list_is_empty(&job->link);
    if (waiting) {
        list_remove(&job->link);
        jobs->queued--;
    }
    pthread_mutex_unlock(&jobs->lock);
    return waiting;
}

void pool_stop(pool *jobs)
{
    pthread_mutex_lock(&jobs->lock);
    jobs->closed = true;
    pthread_mutex_unlock(&jobs->lock);
    pthread_cond_broadcast(&jobs->changed);
    while (jobs->worker_count) pthread_join(jobs->workers[--jobs->worker_count], NULL);
    free(jobs->workers);
    jobs->workers = NULL;
}
