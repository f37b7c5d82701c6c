/* The way in from C: checks what a caller through FFI can get wrong, and serves the call. */
#include "library/reply.h"
#include "library/serve.h"

/* The size that the options had in the first release. A field added after `solver_context` is read
 * only from a caller whose `size` covers it. */
enum { FIRST_OPTIONS_SIZE = offsetof(cardrules_options, solver_context) + sizeof(void *) };

/* Far above any real size, and far below a pointer that stands where the size should. */
enum { LARGEST_OPTIONS_SIZE = 4096 };

static const char *fault_in(const cardrules_options *options)
{
    if (options->size < FIRST_OPTIONS_SIZE || options->size > LARGEST_OPTIONS_SIZE)
        return "set the options' \"size\" to sizeof(cardrules_options)";
    for (size_t i = sizeof *options; i < options->size; i++)
        if (((const char *)options)[i])
            return "an option is set that libcardrules " CARDRULES_VERSION
                   " does not have; use a later release";
    return NULL;
}

const cardrules_reply *cardrules_call(const char *route, const void *body, size_t body_size,
                                      const cardrules_options *options)
{
    const char *fault = options ? fault_in(options) : NULL;
    if (!route) fault = "the route is NULL; pass a path, such as \"/doudizhu/hint\"";
    if (!body && body_size) fault = "the body is NULL, but its size is not 0";
    if (body_size > PTRDIFF_MAX) fault = "the body's size is negative; pass its length in bytes";
    if (fault) return library_hand_over(api_refuse(API_MALFORMED_REQUEST, fault));

    library_request request = {
        .method = "POST", .target = route, .body = body, .body_size = body_size};
    if (options)
        memcpy(&request.options, options,
               options->size < sizeof *options ? options->size : sizeof *options);
    return library_hand_over(library_serve(&request));
}

const char *cardrules_version(void)
{
    return CARDRULES_VERSION;
}
