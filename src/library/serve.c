#include "library/serve.h"

#include <stdlib.h>
#include <string.h>

#include "host/clock.h"
#include "host/deadline.h"
#include "host/serve.h"
#include "library/target.h"

enum { DEFAULT_TIME_LIMIT_MS = 10000 };

/* The hooks that this sets are those of the library's private cJSON. The priority puts it before
 * the program's own constructors, which may already call. */
__attribute__((constructor(101))) static void start(void)
{
    api_init();
}

static api_reply run(const api_route *route, char *query, const library_request *given)
{
    const cardrules_options *options = &given->options;
    api_request request = {
        .body = given->body ? given->body : "",
        .body_size = given->body_size,
        .content_type = options->content_type,
        .accept = options->accept,
    };
    library_read_query(&request, query);
    uint32_t milliseconds = options->time_limit_ms ? options->time_limit_ms : DEFAULT_TIME_LIMIT_MS;
    host_deadline deadline = host_deadline_in(MILLISECOND * milliseconds);
    host_options host = {
        .time_class = API_SECONDS,
        .stop = {host_deadline_has_passed, &deadline},
        .time_limit_hint = ". The time limit is an option of the call",
    };
    api_reply reply = host_serve(route, &request, &host);
    host_refuse_if_starved(&deadline, &reply);
    return reply;
}

/* A client made for the server may ask these before anything else. */
static const char *find_probe(const char *path)
{
    if (strcmp(path, "/healthz") == 0) return API_HEALTHY;
    return strcmp(path, "/readyz") == 0 ? API_READY : NULL;
}

static api_reply dispatch(char *target, const library_request *request)
{
    char *query = library_cut_query(target);
    const api_route *route = api_find_route(target);
    const char *probe = route ? NULL : find_probe(target);
    const char *detail = NULL;
    api_code code =
        api_check_head(route, probe != NULL, request->method, request->content_encoding, &detail);
    if (code != API_OK) return api_refuse(code, detail);
    if (!probe) return run(route, query, request);
    return (api_reply){.status = api_code_status(API_OK),
                       .content_type = API_JSON,
                       .body = strdup(probe),
                       .size = strlen(probe)};
}

api_reply library_serve(const library_request *request)
{
    char *target = strdup(request->target);
    if (!target) return (api_reply){0};
    api_reply reply = dispatch(target, request);
    free(target);
    return reply;
}
