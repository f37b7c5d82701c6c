#include "api/write.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* Sizes for `print_size`: a node's quotes, colon, comma and brackets or `false`; the longest
 * escape of one byte; the longest integer with its sign. */
enum { NODE_PUNCTUATION = 10, LONGEST_ESCAPE = 6, LONGEST_INTEGER = 20 };

static api_node put(api_node parent, const char *key, int type, const char *string,
                    size_t print_size)
{
    api_call *call = parent.call;
    cJSON *node = api_arena_take(&call->arena, sizeof *node);
    if (call->arena.failed) return (api_node){call, NULL};
    *node = (cJSON){
        .type = type | cJSON_IsReference | cJSON_StringIsConst,
        .string = (char *)key,
        .valuestring = (char *)string,
    };
    if (parent.json) cJSON_AddItemToArray(parent.json, node);
    call->print_size += NODE_PUNCTUATION + (key ? strlen(key) : 0) + print_size;
    return (api_node){call, node};
}

api_node api_reply_object(api_call *call)
{
    api_node reply = put((api_node){call, NULL}, NULL, cJSON_Object, NULL, 0);
    call->reply = reply.json;
    return reply;
}

char *api_reply_text(api_call *call, size_t capacity)
{
    call->text_reply = malloc(capacity + 1);
    call->arena.failed |= !call->text_reply;
    return call->text_reply;
}

api_node api_put_object(api_node parent, const char *key)
{
    return put(parent, key, cJSON_Object, NULL, 0);
}

api_node api_put_array(api_node parent, const char *key)
{
    return put(parent, key, cJSON_Array, NULL, 0);
}

void api_put_null(api_node parent, const char *key)
{
    put(parent, key, cJSON_NULL, NULL, 0);
}

void api_put_boolean(api_node parent, const char *key, bool value)
{
    put(parent, key, value ? cJSON_True : cJSON_False, NULL, 0);
}

void api_put_string(api_node parent, const char *key, const char *string)
{
    if (string)
        put(parent, key, cJSON_String, string, LONGEST_ESCAPE * strlen(string));
    else
        api_put_null(parent, key);
}

void api_put_text(api_node parent, const char *key, cr_text text)
{
    char *copy = api_arena_take(&parent.call->arena, text.size + 1);
    if (!copy) return;
    memcpy(copy, text.start, text.size);
    copy[text.size] = '\0';
    put(parent, key, cJSON_String, copy, LONGEST_ESCAPE * text.size);
}

/* cJSON prints a number with sprintf and reads it back with sscanf, which would cost more than
 * all the rest of a request. So numbers reach it as raw text. */
static void put_raw(api_node parent, const char *key, const char *start, char *end)
{
    *end = '\0';
    put(parent, key, cJSON_Raw, start, (size_t)(end - start));
}

api_name_list api_name_list_open(api_call *call, int count, size_t letters)
{
    char *start =
        api_arena_take(&call->arena, letters + (size_t)count * strlen("\"\",") + sizeof "[]");
    return (api_name_list){start, start ? start + 1 : NULL};
}

void api_put_name_list(api_node parent, const char *key, api_name_list list)
{
    if (!list.start) return;
    char *end = list.end - (list.end > list.start + 1); /* over the last comma */
    *list.start = '[';
    *end++ = ']';
    put_raw(parent, key, list.start, end);
}

static char *write_integer(char *out, int64_t value)
{
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    if (value < 0) *out++ = '-';
    char *end = out + 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) end++;
    for (char *digit = end; digit > out; magnitude /= 10) *--digit = (char)('0' + magnitude % 10);
    return end;
}

void api_put_integer(api_node parent, const char *key, int64_t value)
{
    char *digits = api_arena_take(&parent.call->arena, LONGEST_INTEGER + 1);
    if (digits) put_raw(parent, key, digits, write_integer(digits, value));
}

void api_put_integer_or_null(api_node parent, const char *key, bool present, int64_t value)
{
    if (present)
        api_put_integer(parent, key, value);
    else
        api_put_null(parent, key);
}

void api_put_integers(api_node parent, const char *key, const int *values, int count)
{
    char *list = api_arena_take(&parent.call->arena, (size_t)count * sizeof "-2147483648" + 3);
    if (!list) return;
    char *out = list;
    *out++ = '[';
    for (int i = 0; i < count; i++) {
        if (i) *out++ = ',';
        out = write_integer(out, values[i]);
    }
    *out++ = ']';
    put_raw(parent, key, list, out);
}

void api_put_real(api_node parent, const char *key, double value)
{
    const size_t capacity = sizeof "-1.23456789012e-308";
    char *digits = api_arena_take(&parent.call->arena, capacity);
    if (digits) put_raw(parent, key, digits, digits + snprintf(digits, capacity, "%.12g", value));
}

static void print_into(char *buffer, size_t capacity, cJSON *json)
{
    bool fitted = cJSON_PrintPreallocated(json, buffer, (int)capacity, false);
    assert(fitted);
    (void)fitted;
}

api_printed api_print_for_later(const api_call *call)
{
    api_printed printed;
    print_into(printed.json, sizeof printed.json, call->reply);
    return printed;
}

void api_put_printed(api_node parent, const char *key, const api_printed *printed)
{
    put(parent, key, cJSON_Raw, printed->json, sizeof printed->json);
}

char *api_print(api_call *call, size_t *size)
{
    /* cJSON asks for five bytes more than it needs, and the line end takes one. */
    size_t capacity = call->print_size + 6;
    char *printed = call->arena.failed || capacity > INT_MAX ? NULL : malloc(capacity);
    if (!printed) return NULL;
    print_into(printed, capacity, call->reply);
    *size = strlen(printed);
    printed[(*size)++] = '\n';
    printed[*size] = '\0';
    return printed;
}
