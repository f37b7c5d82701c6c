#include "http/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_VALUE = 200 };

__attribute__((format(printf, 2, 3))) static void append(log_line *line, const char *format, ...)
{
    size_t room = sizeof line->text - line->size;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(line->text + line->size, room, format, arguments);
    va_end(arguments);
    if (size > 0 && (size_t)size < room) line->size += (size_t)size;
}

void log_begin(log_line *line, const char *level, const char *message)
{
    struct timespec now;
    struct tm calendar;
    clock_gettime(CLOCK_REALTIME, &now);
    line->size = strftime(line->text, sizeof line->text, "{\"time\":\"%Y-%m-%dT%H:%M:%S",
                          gmtime_r(&now.tv_sec, &calendar));
    append(line, ".%03ldZ\"", now.tv_nsec / 1000000);
    log_string(line, "level", level);
    log_string(line, "message", message);
}

void log_string(log_line *line, const char *key, const char *value)
{
    char escaped[6 * LONGEST_VALUE + 1];
    size_t size = 0;
    for (size_t i = 0; i < LONGEST_VALUE && value[i]; i++) {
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
    append(line, "}\n");
    /* Where the log cannot be written, there is nowhere to say so. */
    if (write(STDOUT_FILENO, line->text, line->size) < 0) return;
}

void log_message(const char *level, const char *message)
{
    log_line line;
    log_begin(&line, level, message);
    log_end(&line);
}
