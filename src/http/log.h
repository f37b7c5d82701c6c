/* The log: one JSON object a line on standard output, each written whole. It takes no memory
 * from the heap, so it can report that there is none. */
#ifndef CARDRULES_HTTP_LOG_H
#define CARDRULES_HTTP_LOG_H

#include <stddef.h>

typedef struct {
    char text[4096]; /* PIPE_BUF, up to which lines from several threads do not mix */
    size_t size;
} log_line;

void log_begin(log_line *line, const char *level, const char *message);

/* Any bytes will do: they are escaped, and cut short at 200. */
void log_string(log_line *line, const char *key, const char *value);

void log_number(log_line *line, const char *key, double value);
void log_end(log_line *line);

void log_message(const char *level, const char *message);

#endif
