#include "http/cors.h"

#include "cardrules/text.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static bool consists_of(cr_text text, const char *characters)
{
    for (size_t i = 0; i < text.size; i++)
        if (!strchr(characters, text.start[i])) return false;
    return text.size > 0;
}

bool cors_is_valid_setting(const char *origins)
{
    if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0) return true;
    cr_text list = cr_text_of(origins);
    do {
        cr_text origin = cr_text_trim(cr_text_until(&list, ','));
        if (!consists_of(cr_text_until(&origin, ':'), LETTERS_AND_DIGITS "+-.") ||
            !cr_text_take(&origin, "//") || !consists_of(origin, LETTERS_AND_DIGITS "-._:[]"))
            return false;
    } while (list.size);
    return true;
}

bool cors_is_preflight(const char *method, const http_headers *headers)
{
    return headers->preflight_method && strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0;
}

static bool is_listed(const char *origins, const char *origin)
{
    for (cr_text list = cr_text_of(origins); origin && list.size;)
        if (cr_text_is(cr_text_trim(cr_text_until(&list, ',')), origin)) return true;
    return false;
}

static bool add_preflight_headers(struct MHD_Response *response, const char *asked)
{
    /* A longer list might not fit the connection's memory twice. "*" is any name but one. */
    enum { LONGEST_ECHO = 1024 };
    if (asked && strlen(asked) > LONGEST_ECHO) asked = "*, Authorization";
    bool echo = asked && consists_of(cr_text_of(asked), LETTERS_AND_DIGITS "!#$%&'*+-.^_`|~, ");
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
