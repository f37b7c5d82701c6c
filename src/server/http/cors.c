#include "server/http/cors.h"

#include "server/http/origin.h"
#include "server/telemetry/log.h"

static const char header_list_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'*+-.^_`|~, ";

static cr_text next_entry(cr_text *list)
{
    return cr_text_trim(cr_text_until(list, ','));
}

bool cors_check_setting(const char *origins)
{
    if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0) return true;
    cr_text list = cr_text_of(origins);
    do {
        cr_text entry = next_entry(&list);
        http_origin origin;
        if (!http_origin_parse(entry, &origin)) return false;
        if (!http_origin_is_possible(&origin))
            log_plain("warning: no browser sends the CORS origin \"%.*s\"; give a host name or a "
                      "bracketed IPv6 address, and a port up to 65535",
                      (int)entry.size, entry.start);
    } while (list.size);
    return true;
}

bool cors_is_preflight(const char *method, const http_headers *headers)
{
    return headers->preflight_method && strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0;
}

static bool is_listed(const char *origins, const char *header)
{
    http_origin caller;
    if (!header || !http_origin_parse(cr_text_of(header), &caller)) return false;
    for (cr_text list = cr_text_of(origins); list.size;) {
        http_origin listed;
        if (http_origin_parse(next_entry(&list), &listed) && http_origin_equals(&listed, &caller))
            return true;
    }
    return false;
}

static bool add_preflight_headers(struct MHD_Response *response, const char *asked)
{
    /* A longer list might not fit the connection's memory twice. "*" is any name but one. */
    enum { MAX_ECHO_SIZE = 1024 };
    if (asked && strlen(asked) > MAX_ECHO_SIZE) asked = "*, Authorization";
    bool echo = asked && *asked && !asked[strspn(asked, header_list_characters)];
    return MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST") &&
           MHD_add_response_header(response, "Access-Control-Max-Age", "86400") &&
           MHD_add_response_header(response, "Vary", "Access-Control-Request-Headers") &&
           (!echo || MHD_add_response_header(response, "Access-Control-Allow-Headers", asked));
}

bool cors_add_headers(struct MHD_Response *response, const char *origins, const char *method,
                      const http_headers *headers)
{
    const char *allowed = "*";
    if (origins[0] == '*') {
        /* A browser always names its origin in a POST, and no cache keeps the reply. */
        if (!headers->origin && strcmp(method, MHD_HTTP_METHOD_POST) == 0) return true;
    } else {
        if (strcmp(origins, "none") == 0) return true;
        if (!MHD_add_response_header(response, "Vary", "Origin")) return false;
        if (!is_listed(origins, headers->origin)) return true;
        allowed = headers->origin;
    }
    if (!MHD_add_response_header(response, "Access-Control-Allow-Origin", allowed)) return false;
    if (cors_is_preflight(method, headers))
        return add_preflight_headers(response, headers->preflight_headers);
    return MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                   "X-Request-Id, Retry-After");
}
