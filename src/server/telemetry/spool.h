/* A bounded queue of lines, and a thread that writes them to a file descriptor. Only that thread
 * ever waits for the reader, so a stalled pipe, socket, terminal or disk costs lines and no time.
 * O_NONBLOCK would not do: files ignore it, and it changes every process that shares the output. */
#ifndef CARDRULES_SERVER_TELEMETRY_SPOOL_H
#define CARDRULES_SERVER_TELEMETRY_SPOOL_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SPOOL_CAPACITY = 512 << 10 };

typedef struct {
    char text[SPOOL_CAPACITY];
    size_t size;
} spool_batch;

/* Give it static storage: the thread lasts as long as the process. */
typedef struct {
    int fd;
    pthread_mutex_t lock;
    pthread_cond_t queued, written;
    spool_batch batches[2]; /* one fills while the other is written */
    int filling;
    _Atomic uint64_t dropped; /* lines that found the queue full, or that `fd` refused */
} spool;

/* Comes before any other call. Sets errno. */
bool spool_start(spool *out, int fd, const char *thread_name);

/* Queues the line or drops it. It must end with a newline, and be at most PIPE_BUF bytes long. */
void spool_add(spool *out, const char *line, size_t size);

/* Waits until nothing is queued, or until `deadline` on clock_now's clock. */
void spool_flush(spool *out, int64_t deadline);

#endif
