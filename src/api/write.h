/* Building a reply. Nodes come from the call's arena and borrow their keys and strings, which
 * must outlive the call. After a failed allocation all of these do nothing, and the call answers
 * with a problem. The key is NULL for an item of an array. */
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

/* Starts a text reply, which the handler appends to the buffer. */
cr_buffer *api_reply_text(api_call *call);

/* The call's scratch buffer, emptied, for formatting one value. */
static inline cr_buffer *api_scratch_buffer(api_call *call)
{
    call->out.size = 0;
    return &call->out;
}

/* A copy that lasts as long as the call; NULL without memory. */
const char *api_copy_string(api_call *call, cr_text text);

api_node api_put_object(api_node parent, const char *key);
api_node api_put_array(api_node parent, const char *key);
void api_put_null(api_node parent, const char *key);
void api_put_boolean(api_node parent, const char *key, bool value);

/* NULL is written as null. */
void api_put_string(api_node parent, const char *key, const char *string);

/* An array of names that need no escapes, such as cards. As one raw node it spares cJSON a node,
 * and a scan for escapes, for each name. Nothing else may be put while it is open. */
cr_buffer *api_name_list_open(api_call *call);

static inline void api_name_list_add(cr_buffer *list, cr_text name)
{
    if (list->size > 1) cr_buffer_add_char(list, ',');
    char *quoted = cr_buffer_extend(list, name.size + 2);
    if (!quoted) return;
    quoted[0] = quoted[name.size + 1] = '"';
    memcpy(quoted + 1, name.start, name.size);
}

void api_put_name_list(api_node parent, const char *key, cr_buffer *list);

/* Copies the text. */
void api_put_text(api_node parent, const char *key, cr_text text);

/* Exact for all 64 bits, which cJSON's own doubles are not. */
void api_put_integer(api_node parent, const char *key, int64_t value);
void api_put_integer_or_null(api_node parent, const char *key, bool present, int64_t value);
void api_put_integers(api_node parent, const char *key, const int *values, int count);

/* To twelve significant digits, beyond which processors differ. */
void api_put_real(api_node parent, const char *key, double value);

/* To fifteen, which is all that a double is sure to keep. */
void api_put_precise(api_node parent, const char *key, double value);

/* The JSON reply and a line end, from malloc; NULL without memory. */
char *api_print(api_call *call, size_t *size);

#endif
