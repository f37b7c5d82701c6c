#include "http/request.h"

#include <string.h>
#include <strings.h>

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

static bool has_method(const http_request *request, const char *method)
{
    return strcmp(request->method, method) == 0;
}

api_code http_request_check(const http_request *request, const char **detail)
{
    const char *encoding = request->headers.content_encoding;
    if (!request->route && !request->page) {
        *detail = "there is no such route; /openapi.yaml lists them";
        return API_NOT_FOUND;
    }
    if (request->route && !has_method(request, MHD_HTTP_METHOD_POST)) {
        *detail = "this route takes POST, with a body";
        return API_METHOD_NOT_ALLOWED;
    }
    if (request->page && !has_method(request, MHD_HTTP_METHOD_GET) &&
        !has_method(request, MHD_HTTP_METHOD_HEAD)) {
        *detail = "this route takes GET or HEAD";
        return API_METHOD_NOT_ALLOWED;
    }
    if (encoding && encoding[0] && strcasecmp(encoding, "identity") != 0) {
        *detail = "a compressed body is not read; send it without Content-Encoding";
        return API_UNSUPPORTED_MEDIA_TYPE;
    }
    return API_OK;
}

static enum MHD_Result take_parameter(void *request, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    api_add_query(request, name, value);
    return MHD_YES;
}

api_request http_request_for_api(const http_request *request, struct MHD_Connection *handle,
                                 const char *body, size_t body_size)
{
    api_request result = {
        .body = body ? body : "",
        .body_size = body_size,
        .content_type = request->headers.content_type,
        .accept = request->headers.accept,
    };
    MHD_get_connection_values(handle, MHD_GET_ARGUMENT_KIND, take_parameter, &result);
    return result;
}
