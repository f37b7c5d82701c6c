/* A request whose length or host two programs could read differently allows request smuggling
 * behind a gateway, so it is marked here, to be refused. */
#include "server/http/headers.h"

#include <ctype.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/http/mhd.h"

#define HEADER(name, field)                                                                        \
    {                                                                                              \
        name, sizeof(name) - 1, offsetof(http_headers, field)                                      \
    }

static const struct {
    const char *name;
    size_t size;
    size_t offset;
} wanted[] = {
    HEADER("Host", host),
    HEADER("Content-Length", content_length),
    HEADER("Transfer-Encoding", transfer_encoding),
    HEADER("Content-Encoding", content_encoding),
    HEADER("Content-Type", content_type),
    HEADER("Accept", accept),
    HEADER("Origin", origin),
    HEADER("X-Request-Id", request_id),
    HEADER("Access-Control-Request-Method", preflight_method),
    HEADER("Access-Control-Request-Headers", preflight_headers),
};

static bool starts_with(const char *name, const char *start)
{
    return strncasecmp(name, start, strlen(start)) == 0;
}

static bool is_folded_framing(const char *name, const char *value)
{
    return mhd_is_folded_header(name, value) &&
           (starts_with(name, "Content-Length") || starts_with(name, "Transfer-Encoding"));
}

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    (void)value_size;
    http_headers *headers = context;
    if (strpbrk(name, " \t")) headers->framing_error = "a header's name holds a blank; remove it";
    if (!value)
        value = "";
    else if (is_folded_framing(name, value))
        headers->framing_error = "a header is folded over two lines; send it on one";
    for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
        if (name_size != wanted[i].size || strcasecmp(name, wanted[i].name) != 0) continue;
        const char **field = (const char **)((char *)headers + wanted[i].offset);
        if (!*field)
            *field = value;
        else if (field == &headers->host)
            headers->framing_error = "Host is given twice; send it once";
        else if (field == &headers->transfer_encoding)
            headers->framing_error = "Transfer-Encoding is given twice; send it once";
        else if (field == &headers->content_length && strcmp(*field, value) != 0)
            headers->framing_error = "there are two different Content-Length headers; send one";
    }
    return MHD_YES;
}

/* Whether it has only what RFC 3986 allows in a host and a port. It may be empty. */
static bool is_valid_host(const char *host)
{
    while (isalnum((unsigned char)*host) || (*host && strchr(".:-_[]%~!$&'()*+,;=", *host))) host++;
    return mhd_is_end_of_value(host);
}

void http_headers_read(http_headers *headers, struct MHD_Connection *connection, bool is_http_1_0)
{
    *headers = (http_headers){0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, headers);
    if (!headers->host && !is_http_1_0)
        headers->framing_error = "HTTP/1.1 needs a Host header; send one, such as Host: localhost";
    if (headers->host && !is_valid_host(headers->host))
        headers->framing_error = "Host must be a name or an address, with any port after a colon";
    if (headers->content_length) headers->body_size = strtoull(headers->content_length, NULL, 10);
    if (!headers->transfer_encoding) return;
    if (headers->content_length)
        headers->framing_error = "Content-Length does not go with Transfer-Encoding; send one";
    else if (strcasecmp(headers->transfer_encoding, "chunked") != 0)
        headers->framing_error = "the only Transfer-Encoding that is read is chunked";
    else if (is_http_1_0)
        headers->framing_error = "HTTP/1.0 has no Transfer-Encoding; send Content-Length";
}
