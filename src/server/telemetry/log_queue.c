#include "server/telemetry/log_queue.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "host/clock.h"
#include "server/workers/thread.h"

enum { GATHER_MILLISECONDS = 1, RETRY_MILLISECONDS = 100 };

/* A pipe takes up to PIPE_BUF bytes whole or not at all, so neither another writer nor our exit
 * can cut a line. */
static size_t whole_lines_size(const char *text, size_t size)
{
    const char *last = memrchr(text, '\n', size < PIPE_BUF ? size : PIPE_BUF);
    assert(last);
    return (size_t)(last - text) + 1;
}

static size_t first_line_size(const char *text, size_t size)
{
    const char *end = memchr(text, '\n', size);
    assert(end);
    return (size_t)(end - text) + 1;
}

static void write_batch(log_queue *out, const log_queue_batch *batch)
{
    for (size_t done = 0; done < batch->size;) {
        const char *rest = batch->text + done;
        /* Without room, a socket would take half a line; and `fd` may have come non-blocking. */
        poll(&(struct pollfd){out->fd, POLLOUT, 0}, 1, -1);
        ssize_t written = write(out->fd, rest, whole_lines_size(rest, batch->size - done));
        bool is_mid_line = done > 0 && rest[-1] != '\n';
        if (written > 0) {
            done += (size_t)written;
        } else if (is_mid_line || errno == EAGAIN || errno == EINTR) {
            /* A line that a full disk cut short is finished before any other is begun. */
            poll(NULL, 0, RETRY_MILLISECONDS);
        } else {
            done += first_line_size(rest, batch->size - done);
            out->dropped++;
        }
    }
}

static void *run_writer(void *argument)
{
    log_queue *out = argument;
    pthread_mutex_lock(&out->lock);
    for (;;) {
        log_queue_batch *batch = &out->batches[out->filling];
        while (!batch->size) pthread_cond_wait(&out->queued, &out->lock);
        out->filling = !out->filling;
        pthread_mutex_unlock(&out->lock);
        write_batch(out, batch);
        /* Lets lines gather: waking this thread for each costs half as much as a small request. */
        poll(NULL, 0, GATHER_MILLISECONDS);
        pthread_mutex_lock(&out->lock);
        batch->size = 0;
        pthread_cond_broadcast(&out->written);
    }
    return NULL;
}

bool log_queue_start(log_queue *out, int fd, const char *thread_name)
{
    out->fd = fd;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&out->written, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_cond_init(&out->queued, NULL);
    pthread_mutex_init(&out->lock, NULL);

    /* The thread inherits this mask. It then takes no stop signal, and its writes cannot end or
     * suspend the process with SIGPIPE, SIGXFSZ or SIGTTOU. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t writer;
    bool started = thread_start(&writer, thread_name, run_writer, out);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started) pthread_detach(writer);
    return started;
}

void log_queue_add(log_queue *out, const char *line, size_t size)
{
    assert(size > 0 && size <= PIPE_BUF && line[size - 1] == '\n');
    pthread_mutex_lock(&out->lock);
    log_queue_batch *batch = &out->batches[out->filling];
    if (size <= sizeof batch->text - batch->size) {
        memcpy(batch->text + batch->size, line, size);
        batch->size += size;
    } else {
        out->dropped++;
    }
    pthread_mutex_unlock(&out->lock);
    pthread_cond_signal(&out->queued);
}

void log_queue_flush(log_queue *out, int64_t deadline)
{
    const struct timespec until = {.tv_sec = deadline / SECOND, .tv_nsec = deadline % SECOND};
    pthread_mutex_lock(&out->lock);
    while (out->batches[0].size || out->batches[1].size)
        if (pthread_cond_timedwait(&out->written, &out->lock, &until) != 0) break;
    pthread_mutex_unlock(&out->lock);
}
