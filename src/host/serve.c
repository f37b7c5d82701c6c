#include "host/serve.h"

#include <unistd.h>

#include "host/text.h"

static bool fill_with_entropy(void *context, void *bytes, size_t size)
{
    (void)context;
    return getentropy(bytes, size) == 0;
}

/* Room for the longest list of plays, and for the body once it is parsed. */
static size_t memory_limit_for(size_t body_size)
{
    enum { PER_CALL = 16 << 20, PER_BODY_BYTE = 48 };
    if (body_size > (SIZE_MAX - PER_CALL) / PER_BODY_BYTE) return SIZE_MAX;
    return PER_CALL + PER_BODY_BYTE * body_size;
}

api_reply host_serve(const api_route *route, const api_request *request,
                     const host_options *options)
{
    const char *const hints[API_HINTS] = {
        [API_HINT_OUT_OF_TIME] = options->time_limit_hint,
        [API_HINT_LOST_LINE_ENDS] = ". curl -d drops them, so use --data-binary",
        [API_HINT_MULTIPART] = ". With curl, use --data-binary @file",
    };
    api_host host = {
        .time_class = options->time_class,
        .stop = options->stop,
        .memory_limit = memory_limit_for(request->body_size),
        .entropy = {fill_with_entropy, NULL},
        .to_utf8 = host_to_utf8,
        .helpers = options->helpers,
        .hints = hints,
    };
    return api_serve(route, request, &host);
}
