#include "server/http/request.h"

#include <string.h>

/* A client that takes us for a proxy sends the whole URL, and RFC 9112 has a server accept it. */
static const char *path_of(const char *target)
{
    const char *host = target[0] == '/' ? NULL : strstr(target, "://");
    if (!host) return target;
    const char *path = strchr(host + strlen("://"), '/');
    return path ? path : "/";
}

void http_request_read(http_request *request, struct MHD_Connection *handle, const char *method,
                       const char *target, const char *version)
{
    request->method = method;
    request->path = path_of(target);
    request->is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    request->route = api_find_route(request->path);
    request->page = request->route ? NULL : http_find_page(request->path);
    http_headers_read(&request->headers, handle, request->is_http_1_0);
}

api_code http_request_check(const http_request *request, const char **detail)
{
    return api_check_head(request->route, request->page != NULL, request->method,
                          request->headers.content_encoding, detail);
}

static enum MHD_Result take_parameter(void *request, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    api_add_query(request, name, value);
    return MHD_YES;
}

api_request http_request_for_api(const http_request *request, struct MHD_Connection *handle,
                                 const char *body, size_t body_size, const char *ignored_parameters)
{
    api_request result = {
        .body = body ? body : "",
        .body_size = body_size,
        .content_type = request->headers.content_type,
        .accept = request->headers.accept,
        .ignored_parameters = ignored_parameters,
    };
    MHD_get_connection_values(handle, MHD_GET_ARGUMENT_KIND, take_parameter, &result);
    return result;
}
