/* Building a reply. Nodes come from the call's arena and borrow their keys and strings, which
 * must outlive the call. After a failed allocation all of these do nothing, and the call answers
 * `busy`. The key is NULL for an item of an array. */
#ifndef CARDRULES_API_WRITE_H
#define CARDRULES_API_WRITE_H

#include <stdint.h>

#include "api/call.h"

typedef struct {
    api_call *call;
    cJSON *json;
} api_node;

/* Starts the JSON reply. */
api_node api_reply_object(api_call *call);

/* Starts a text reply of at most `capacity` bytes; NULL without memory. The handler fills it and
 * sets `text_reply_size`. */
char *api_reply_text(api_call *call, size_t capacity);

api_node api_put_object(api_node parent, const char *key);
api_node api_put_array(api_node parent, const char *key);
void api_put_null(api_node parent, const char *key);
void api_put_boolean(api_node parent, const char *key, bool value);

/* NULL is written as null. */
void api_put_string(api_node parent, const char *key, const char *string);

/* An array of names that need no escapes, such as cards. As one raw node it spares cJSON a node,
 * and a scan for escapes, for each name. */
typedef struct {
    char *start, *end; /* NULL after a failed allocation */
} api_name_list;

/* Makes room for `count` names, which have `letters` bytes in all. */
api_name_list api_name_list_open(api_call *call, int count, size_t letters);

static inline void api_name_list_add(api_name_list *list, cr_text name)
{
    char *out = list->end;
    if (!out) return;
    *out++ = '"';
    memcpy(out, name.start, name.size);
    out += name.size;
    *out++ = '"';
    *out++ = ',';
    list->end = out;
}

void api_put_name_list(api_node parent, const char *key, api_name_list list);

/* Copies the text. */
void api_put_text(api_node parent, const char *key, cr_text text);

/* Exact for all 64 bits, which cJSON's own doubles are not. */
void api_put_integer(api_node parent, const char *key, int64_t value);
void api_put_integer_or_null(api_node parent, const char *key, bool present, int64_t value);
void api_put_integers(api_node parent, const char *key, const int *values, int count);

/* To twelve significant digits, beyond which processors differ. */
void api_put_real(api_node parent, const char *key, double value);

/* A small value that is printed once and goes into many replies. */
typedef struct {
    char json[96];
} api_printed;

/* The call's reply as such a value, which it must fit. */
api_printed api_print_for_later(const api_call *call);
void api_put_printed(api_node parent, const char *key, const api_printed *printed);

/* The JSON reply and a line end, from malloc; NULL without memory. */
char *api_print(api_call *call, size_t *size);

#endif
