/* The service without its sockets: a request's bytes in, a reply's bytes out. Safe to call from
 * any number of threads after api_init. */
#ifndef CARDRULES_API_API_H
#define CARDRULES_API_API_H

#include <stddef.h>

#include "api/host.h"
#include "base/version.h"

#define API_JSON "application/json"
#define API_PROBLEM_JSON "application/problem+json"
#define API_TEXT "text/plain; charset=utf-8"

/* The replies to GET /healthz and GET /readyz. */
#define API_HEALTHY "{\"status\":\"ok\",\"version\":\"" CARDRULES_VERSION "\"}\n"
#define API_READY "{\"status\":\"ok\"}\n"

#define API_NO_MEMORY_DETAIL "there is no memory for this call now; try again, or send less"

/* problem.c gives each its name and status. */
typedef enum {
    API_OK,
    API_EMPTY_BODY,
    API_MALFORMED_JSON,
    API_MALFORMED_REQUEST,
    API_NOT_FOUND,
    API_METHOD_NOT_ALLOWED,
    API_BODY_TOO_LARGE,
    API_UNSUPPORTED_MEDIA_TYPE,
    API_MISSING_FIELD,
    API_UNKNOWN_FIELD,
    API_INVALID_VALUE,
    API_INVALID_CARD,
    API_DUPLICATE_CARD,
    API_WRONG_CARD_COUNT,
    API_INVALID_PLAY,
    API_ILLEGAL_MOVE,
    API_DECK_EXHAUSTED,
    API_TOO_HARD,
    API_BUSY,
    API_INTERNAL_ERROR,
    API_CODES
} api_code;

/* What a route's body may be. */
typedef enum {
    API_TAKES_JSON,
    API_TAKES_JSON_OR_NOTHING,
    API_TAKES_JSON_OR_TEXT,
    API_TAKES_FILE
} api_input;

/* What a `viewer` means to a route. A reply never depends on cards that its viewer may not see. */
typedef enum {
    API_VIEWER_NOT_TAKEN,
    API_VIEWER_LIMITS_REPLY,    /* a referee: it shows only what that viewer sees */
    API_VIEWER_WAITS_FOR_END,   /* the reply uses every hand, so the round must be over */
    API_VIEWER_MUST_BE_ON_TURN, /* a bot: the reply comes from the hand of the seat that moves */
} api_viewer_rule;

typedef struct api_call api_call;

typedef struct {
    const char *path;
    void (*handler)(api_call *call);
    const char *const *parameters; /* those of API_QUERY_NAMES that it takes, up to a NULL */
    api_input input;
    api_viewer_rule viewer;
} api_route;

extern const api_route api_routes[];
extern const size_t api_route_count;

/* The options that may also come in the query string. */
#define API_QUERY_NAMES "suit_order", "rank_order", "variant", "strategy", "viewer", "format"
enum { API_QUERY_OPTIONS = sizeof((const char *[]){API_QUERY_NAMES}) / sizeof(const char *) };

/* Query parameters that gateways and clients add for their own use. */
#define API_IGNORED_PARAMETERS "key,api_key,apikey,access_token,subscription-key,_"

/* Every pointer is borrowed, and may be NULL for "absent". */
typedef struct {
    const char *body;
    size_t body_size;
    const char *content_type;
    const char *accept;
    struct {
        const char *value;
        bool repeated;
    } query[API_QUERY_OPTIONS];     /* set by api_add_query */
    const char *unknown_parameter;  /* likewise: the first that no route takes */
    const char *ignored_parameters; /* separated by commas; if absent, API_IGNORED_PARAMETERS */
} api_request;

typedef struct {
    api_code code;
    int status;
    const char *content_type; /* static */
    char *body; /* for the caller to free; a problem ends in a NUL, or is NULL without memory */
    size_t size;
    /* Above API_MICROSECONDS, there is no reply yet, and the other fields are zero: the request is
     * valid, and must be served again by a host with at least this time class. */
    api_time_class deferred_to;
} api_reply;

/* Call once, before any thread starts. */
void api_init(void);

const api_route *api_find_route(const char *path);

/* API_OK, or else why a request is refused before its body is read, with `*detail` set. A path that
 * has no route may be a page of the host's own, which takes GET. */
api_code api_check_head(const api_route *route, bool is_page, const char *method,
                        const char *content_encoding, const char **detail);

/* Adds a decoded query parameter. Set `ignored_parameters` first. */
void api_add_query(api_request *request, const char *name, const char *value);

api_reply api_serve(const api_route *route, const api_request *request, const api_host *host);

/* The HTTP status of a code. */
int api_code_status(api_code code);

/* A problem reply for a fault that the server finds before any route runs. */
api_reply api_refuse(api_code code, const char *detail);

#endif
