/* The errors for a request's path, method and headers, which are the same under every host. */
#include "api/api.h"
#include "base/text.h"

api_code api_check_head(const api_route *route, bool is_page, const char *method,
                        const char *content_encoding, const char **detail)
{
    if (!route && !is_page) {
        *detail = "there is no such route; /openapi.yaml lists them";
        return API_NOT_FOUND;
    }
    if (route && strcmp(method, "POST") != 0) {
        *detail = "this route takes POST, with a body";
        return API_METHOD_NOT_ALLOWED;
    }
    if (is_page && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        *detail = "this route takes GET or HEAD";
        return API_METHOD_NOT_ALLOWED;
    }
    if (content_encoding && content_encoding[0] &&
        !cr_text_is(cr_text_of(content_encoding), "identity")) {
        *detail = "a compressed body is not read; send it without Content-Encoding";
        return API_UNSUPPORTED_MEDIA_TYPE;
    }
    return API_OK;
}
