/* The entry points for C: checks what a caller through FFI can get wrong, and serves the call. */
#include "library/reply.h"
#include "library/serve.h"

/* The options that every caller has. A later field is read only where `size` covers it. Early
 * releases had a solver and its context in `reserved`, so no field may ever take their place. */
enum { FIRST_OPTIONS_SIZE = offsetof(cardrules_options, reserved) };

/* Far above any real size, and far below a pointer that stands where the size should. */
enum { LARGEST_OPTIONS_SIZE = 4096 };

/* Returns what is wrong with the options, or NULL. */
static const char *copy_options(const cardrules_options *given, cardrules_options *copy)
{
    if (given->size < FIRST_OPTIONS_SIZE || given->size > LARGEST_OPTIONS_SIZE)
        return "set the options' \"size\" to sizeof(cardrules_options)";
    memcpy(copy, given, given->size < sizeof *copy ? given->size : sizeof *copy);
    bool has_unknown = copy->reserved[0] != NULL; /* a context alone never meant anything */
    for (size_t i = sizeof *copy; i < given->size; i++)
        has_unknown |= ((const char *)given)[i] != 0;
    if (!has_unknown) return NULL;
    return "an option is set that libcardrules " CARDRULES_VERSION " does not have; use a later "
           "release, or leave it out if it is \"solver\", which is now built in";
}

const cardrules_reply *cardrules_call(const char *route, const void *body, size_t body_size,
                                      const cardrules_options *options)
{
    library_request request = {
        .method = "POST", .target = route, .body = body, .body_size = body_size};
    const char *fault = options ? copy_options(options, &request.options) : NULL;
    if (!route) fault = "the route is NULL; pass a path, such as \"/doudizhu/hint\"";
    if (!body && body_size) fault = "the body is NULL, but its size is not 0";
    if (body_size > PTRDIFF_MAX) fault = "the body's size is negative; pass its length in bytes";
    if (fault) return library_export_reply(api_refuse(API_MALFORMED_REQUEST, fault));
    return library_export_reply(library_serve(&request));
}

const char *cardrules_version(void)
{
    return CARDRULES_VERSION;
}
