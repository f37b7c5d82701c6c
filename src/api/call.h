/* One request on its way through a handler. A call keeps the first problem that anyone reports,
 * and readers go on with harmless defaults, so a handler reads all its fields and then asks once
 * whether the call has failed. */
#ifndef CARDRULES_API_CALL_H
#define CARDRULES_API_CALL_H

#include <cjson/cJSON.h>

#include "api/api.h"
#include "api/arena.h"
#include "cardrules/text.h"

enum { API_DETAIL_SIZE = 640 };

typedef struct {
    api_code code;
    char *detail;          /* has room for API_DETAIL_SIZE bytes, which need no clearing */
    const char *pointer;   /* or NULL */
    const char *parameter; /* or NULL */
    int line;              /* or 0 */
} api_problem;

struct api_call {
    const api_request *request;
    api_arena arena;
    cr_text text;      /* the body as UTF-8, without its byte order mark */
    const cJSON *json; /* the body parsed; NULL where it is text */
    bool wants_text;   /* the reply is to be in the text form */
    api_problem problem;
    cJSON *reply;      /* the JSON reply so far */
    size_t print_size; /* at least what printing `reply` takes */
    char *text_reply;  /* from malloc */
    size_t text_reply_size;
};

/* A value in the request, present or not, that knows where it stands. */
typedef struct {
    api_call *call;
    const cJSON *json;   /* NULL where it is absent or null */
    const cJSON *parent; /* the object that has, or lacks, the field `name` */
    const char *name;    /* of the field, or of the field that holds this item */
    int line;            /* in a text body; else 0 */
    bool in_query;
} api_value;

static inline bool api_failed(const api_call *call)
{
    return call->problem.code != API_OK || call->arena.failed;
}

/* The request as a whole, for a problem that has no place. */
static inline api_value api_whole(api_call *call)
{
    return (api_value){.call = call};
}

static inline api_value api_at_line(api_call *call, int line)
{
    return (api_value){.call = call, .line = line};
}

/* Reports a problem with a value, unless the call has one already. Text from the caller goes
 * through API_QUOTE. */
void api_fail(api_value at, api_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

api_reply api_problem_reply(const api_problem *problem);

typedef struct {
    char string[48];
} api_excerpt;

/* The start of a caller's text in quotes, as valid UTF-8 with no control characters. */
api_excerpt api_quote(cr_text text);
#define API_QUOTE(text) (api_quote(text).string)

/* A list of words for a `detail`, parted by commas. What does not fit is left out. */
typedef struct {
    char string[256];
} api_word_list;

void api_list_word(api_word_list *list, const char *word);

/* Sets `text`, `json` and `wants_text`, or fails the call. */
void api_open_body(api_call *call, api_input input);

#endif
