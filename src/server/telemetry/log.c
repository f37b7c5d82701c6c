#include "server/telemetry/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "host/clock.h"
#include "server/telemetry/log_queue.h"

/* With the longest drain, this keeps a shutdown within eight seconds. */
#define FLUSH_TIMEOUT (400 * MILLISECOND)

enum { MAX_VALUE_SIZE = 200 };

static const char line_end[] = "}\n";

/* One each, so that a stalled log cannot hide why the server failed to start. */
static log_queue standard_output, standard_error;

bool log_open(void)
{
    return log_queue_start(&standard_output, STDOUT_FILENO, "log-stdout") &&
           log_queue_start(&standard_error, STDERR_FILENO, "log-stderr");
}

void log_flush(void)
{
    int64_t deadline = clock_now() + FLUSH_TIMEOUT;
    log_queue_flush(&standard_output, deadline);
    log_queue_flush(&standard_error, deadline);
}

uint64_t log_dropped_lines(void)
{
    return standard_output.dropped + standard_error.dropped;
}

/* A field that does not fit is left out, so that the line stays valid JSON. */
__attribute__((format(printf, 2, 3))) static void append(log_line *line, const char *format, ...)
{
    size_t room = sizeof line->text - strlen(line_end) - line->size;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(line->text + line->size, room, format, arguments);
    va_end(arguments);
    if (size > 0 && (size_t)size < room) line->size += (size_t)size;
}

void log_begin(log_line *line, const char *level, const char *message)
{
    int64_t now = clock_unix_time();
    time_t seconds = (time_t)(now / SECOND);
    struct tm calendar;
    line->size = strftime(line->text, sizeof line->text, "{\"time\":\"%Y-%m-%dT%H:%M:%S",
                          gmtime_r(&seconds, &calendar));
    append(line, ".%03dZ\"", (int)(now % SECOND / MILLISECOND));
    log_string(line, "level", level);
    log_string(line, "message", message);
}

void log_string(log_line *line, const char *key, const char *value)
{
    char escaped[6 * MAX_VALUE_SIZE + 1];
    size_t size = 0;
    for (size_t i = 0; i < MAX_VALUE_SIZE && value[i]; i++) {
        unsigned char byte = (unsigned char)value[i];
        if (byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\')
            escaped[size++] = value[i];
        else
            size += (size_t)snprintf(escaped + size, sizeof escaped - size, "\\u%04x", byte);
    }
    append(line, ",\"%s\":\"%.*s\"", key, (int)size, escaped);
}

void log_number(log_line *line, const char *key, double value)
{
    append(line, ",\"%s\":%.10g", key, value);
}

void log_end(log_line *line)
{
    memcpy(line->text + line->size, line_end, sizeof line_end);
    log_queue_add(&standard_output, line->text, line->size + strlen(line_end));
}

void log_message(const char *level, const char *message)
{
    log_line line;
    log_begin(&line, level, message);
    log_end(&line);
}

void log_plain(const char *format, ...)
{
    log_line line = {0};
    append(&line, "cardrules: ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text + line.size, sizeof line.text - line.size, format, arguments);
    va_end(arguments);
    line.size = strlen(line.text);
    line.text[line.size++] = '\n';
    log_queue_add(&standard_error, line.text, line.size);
}
