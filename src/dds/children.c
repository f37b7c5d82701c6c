#include "dds/children.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { SWEEP_INTERVAL_MS = 250 };

struct dds_children {
    const char *program;
    int cpus;
    int quiet_ms;
    pthread_t sweeper;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t wake_sweeper;
    dds_child *idle; /* the last used first, so that those not needed stay quiet */
    int taken;
    bool is_closed;
};

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void end_all(dds_child *list)
{
    for (dds_child *next; list; list = next) {
        next = list->next;
        dds_process_end(list->process);
        free(list);
    }
}

/* Unlinks the idle children that are dead or have been quiet too long, and returns them. */
static dds_child *unlink_expired(dds_children *children)
{
    dds_child *expired = NULL;
    int64_t cutoff = now_ms() - children->quiet_ms;
    for (dds_child **link = &children->idle, *child; (child = *link);) {
        if (child->idle_since_ms > cutoff && !dds_process_has_died(child->process)) {
            link = &child->next;
            continue;
        }
        *link = child->next;
        child->next = expired;
        expired = child;
    }
    return expired;
}

static void await_next_sweep(dds_children *children)
{
    if (!children->idle) {
        pthread_cond_wait(&children->wake_sweeper, &children->lock);
        return;
    }
    int64_t due = now_ms() + SWEEP_INTERVAL_MS;
    struct timespec until = {.tv_sec = due / 1000, .tv_nsec = due % 1000 * 1000000};
    pthread_cond_timedwait(&children->wake_sweeper, &children->lock, &until);
}

static void *sweep(void *argument)
{
    dds_children *children = argument;
    pthread_setname_np(pthread_self(), "dds_sweeper");
    pthread_mutex_lock(&children->lock);
    while (!children->is_closed) {
        await_next_sweep(children);
        dds_child *expired = unlink_expired(children);
        pthread_mutex_unlock(&children->lock);
        end_all(expired);
        pthread_mutex_lock(&children->lock);
    }
    pthread_mutex_unlock(&children->lock);
    return NULL;
}

static void destroy(dds_children *children)
{
    pthread_cond_destroy(&children->wake_sweeper);
    pthread_mutex_destroy(&children->lock);
    free(children);
}

dds_children *dds_children_open(const char *program, int cpus, int quiet_ms)
{
    dds_children *children = malloc(sizeof *children);
    if (!children) return NULL;
    *children = (dds_children){.program = program, .cpus = cpus, .quiet_ms = quiet_ms};
    pthread_mutex_init(&children->lock, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&children->wake_sweeper, &monotonic);
    pthread_condattr_destroy(&monotonic);

    int error = pthread_create(&children->sweeper, NULL, sweep, children);
    if (!error) return children;
    destroy(children);
    errno = error;
    return NULL;
}

void dds_children_close(dds_children *children)
{
    pthread_mutex_lock(&children->lock);
    assert(children->taken == 0);
    children->is_closed = true;
    pthread_cond_signal(&children->wake_sweeper);
    pthread_mutex_unlock(&children->lock);
    pthread_join(children->sweeper, NULL);
    end_all(children->idle);
    destroy(children);
}

static void count_one_fewer(dds_children *children)
{
    pthread_mutex_lock(&children->lock);
    children->taken--;
    pthread_mutex_unlock(&children->lock);
}

/* For a child that is already counted as taken. */
static dds_child *start_child(dds_children *children)
{
    dds_child *child = calloc(1, sizeof *child);
    int error = child ? dds_process_start(&child->process, children->program) : ENOMEM;
    if (!error) return child;
    free(child);
    count_one_fewer(children);
    errno = error;
    return NULL;
}

static dds_child *take(dds_children *children, bool needs_spare_cpu)
{
    pthread_mutex_lock(&children->lock);
    bool may_take = !needs_spare_cpu || children->taken < children->cpus;
    dds_child *child = may_take ? children->idle : NULL;
    if (child) children->idle = child->next;
    children->taken += may_take;
    pthread_mutex_unlock(&children->lock);
    return may_take && !child ? start_child(children) : child;
}

dds_child *dds_children_take(dds_children *children)
{
    return take(children, false);
}

dds_child *dds_children_borrow(dds_children *children)
{
    return take(children, true);
}

bool dds_children_are_crowded(dds_children *children)
{
    pthread_mutex_lock(&children->lock);
    bool are_crowded = children->taken > children->cpus;
    pthread_mutex_unlock(&children->lock);
    return are_crowded;
}

void dds_children_give_back(dds_children *children, dds_child *child)
{
    child->has_answered = true;
    child->idle_since_ms = now_ms();
    pthread_mutex_lock(&children->lock);
    if (!children->idle) pthread_cond_signal(&children->wake_sweeper);
    child->next = children->idle;
    children->idle = child;
    children->taken--;
    pthread_mutex_unlock(&children->lock);
}

void dds_children_discard(dds_children *children, dds_child *child)
{
    dds_process_end(child->process);
    free(child);
    count_one_fewer(children);
}
