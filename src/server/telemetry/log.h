/* The log: one JSON object a line on standard output, and plain messages on standard error. No call
 * waits for the reader; where it falls too far behind, whole lines are dropped and counted. The log
 * takes no memory from the heap, so it can report that there is none. */
#ifndef CARDRULES_SERVER_TELEMETRY_LOG_H
#define CARDRULES_SERVER_TELEMETRY_LOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char text[4096]; /* PIPE_BUF, up to which a pipe takes a line whole */
    size_t size;
} log_line;

/* Starts the threads that write the log. It comes before any other call, and sets errno. */
bool log_open(void);

/* Gives the reader a moment to take the queued lines. Call it before any exit. */
void log_flush(void);

uint64_t log_dropped_lines(void);

void log_begin(log_line *line, const char *level, const char *message);

/* Any bytes will do: they are escaped, and cut short at 200. */
void log_string(log_line *line, const char *key, const char *value);

void log_number(log_line *line, const char *key, double value);
void log_end(log_line *line);

void log_message(const char *level, const char *message);

/* Writes "cardrules: ", the text and a newline to standard error. */
void log_plain(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
