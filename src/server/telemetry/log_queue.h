/* A bounded queue of lines, and a thread that writes them to a file descriptor. Only that thread
 * ever waits for the reader, so a stalled pipe, socket, terminal or disk costs lines and no time.
 * O_NONBLOCK would not do: files ignore it, and it changes every process that shares the output. */
#ifndef CARDRULES_SERVER_TELEMETRY_LOG_QUEUE_H
#define CARDRULES_SERVER_TELEMETRY_LOG_QUEUE_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LOG_QUEUE_CAPACITY = 512 << 10 };

typedef struct {
    char text[LOG_QUEUE_CAPACITY];
    size_t size;
} log_queue_batch;

/* Give it static storage: the thread lasts as long as the process. */
typedef struct {
    int fd;
    pthread_mutex_t lock;
    pthread_cond_t queued, written;
    log_queue_batch batches[2]; /* one fills while the other is written */
    int filling;
    _Atomic uint64_t dropped; /* lines that found the queue full, or that `fd` refused */
} log_queue;

/* Comes before any other call. Sets errno. */
bool log_queue_start(log_queue *out, int fd, const char *thread_name);

/* Queues the line or drops it. It must end with a newline, and be at most PIPE_BUF bytes long. */
void log_queue_add(log_queue *out, const char *line, size_t size);

/* Waits until nothing is queued, or until `deadline` on clock_now's clock. */
void log_queue_flush(log_queue *out, int64_t deadline);

#endif
