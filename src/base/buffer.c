#include "base/buffer.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

cr_buffer cr_buffer_open(char *space, size_t capacity, size_t limit)
{
    assert(capacity > 0 && limit > 0);
    if (capacity > limit) capacity = limit;
    space[0] = '\0';
    return (cr_buffer){.bytes = space, .capacity = capacity, .limit = limit};
}

void cr_buffer_close(cr_buffer *buffer)
{
    if (buffer->is_allocated) free(buffer->bytes);
    *buffer = (cr_buffer){0};
}

/* With no room left, every later append comes to cr_buffer_grow, and finds the error. */
static bool fail(cr_buffer *buffer, cr_buffer_error error)
{
    buffer->error = error;
    buffer->capacity = buffer->size + 1;
    return false;
}

bool cr_buffer_grow(cr_buffer *buffer, size_t size)
{
    if (buffer->error) return false;
    if (size < buffer->capacity - buffer->size) return true;
    if (size >= buffer->limit - buffer->size) return fail(buffer, CR_BUFFER_OVER_LIMIT);

    size_t needed = buffer->size + size + 1;
    size_t capacity = needed > buffer->limit / 2 ? buffer->limit : 2 * needed;
    char *bytes = realloc(buffer->is_allocated ? buffer->bytes : NULL, capacity);
    if (!bytes) return fail(buffer, CR_BUFFER_NO_MEMORY);
    if (!buffer->is_allocated) memcpy(bytes, buffer->bytes, buffer->size);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    buffer->is_allocated = true;
    return true;
}

/* printf would cost more than all the rest of a request that is mostly numbers. */
void cr_buffer_add_integer(cr_buffer *buffer, int64_t value)
{
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t digits = 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) digits++;
    if (value < 0) cr_buffer_add_char(buffer, '-');
    char *first = cr_buffer_extend(buffer, digits);
    if (!first) return;
    for (; digits > 0; magnitude /= 10) first[--digits] = (char)('0' + magnitude % 10);
}

void cr_buffer_vprintf(cr_buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (!cr_buffer_grow(buffer, size)) return;
    vsnprintf(buffer->bytes + buffer->size, size + 1, format, arguments);
    buffer->size += size;
}

void cr_buffer_printf(cr_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cr_buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}
