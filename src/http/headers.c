/* libmicrohttpd passes on requests whose length two programs could read differently. Behind a
 * gateway that is how one request is smuggled inside another, so they are marked here. */
#include "http/headers.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HEADER(name, field)                                                                        \
    {                                                                                              \
        name, sizeof(name) - 1, offsetof(http_headers, field)                                      \
    }

static const struct {
    const char *name;
    size_t size;
    size_t offset;
} wanted[] = {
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

/* libmicrohttpd 0.9.75 adds the rest of a folded line to the header's name, not to its value. */
static bool is_folded(const char *name, size_t name_size, const char *header)
{
    size_t size = strlen(header);
    return name_size > size && name[size] != '-' && strncasecmp(name, header, size) == 0;
}

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    (void)value_size;
    http_headers *headers = context;
    if (!value) value = "";
    if (strpbrk(name, " \t")) headers->framing_fault = "a header's name holds a blank; remove it";
    if (is_folded(name, name_size, "Content-Length") ||
        is_folded(name, name_size, "Transfer-Encoding"))
        headers->framing_fault = "a header is folded over two lines; send it on one";
    for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
        if (name_size != wanted[i].size || strcasecmp(name, wanted[i].name) != 0) continue;
        const char **field = (const char **)((char *)headers + wanted[i].offset);
        if (!*field)
            *field = value;
        else if (field == &headers->transfer_encoding)
            headers->framing_fault = "Transfer-Encoding is given twice; send it once";
        else if (field == &headers->content_length && strcmp(*field, value) != 0)
            headers->framing_fault = "there are two different Content-Length headers; send one";
    }
    return MHD_YES;
}

void http_headers_read(http_headers *headers, struct MHD_Connection *connection,
                       const char *version)
{
    *headers = (http_headers){0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, headers);
    if (headers->content_length) headers->body_size = strtoull(headers->content_length, NULL, 10);
    if (!headers->transfer_encoding) return;
    if (headers->content_length)
        headers->framing_fault = "Content-Length does not go with Transfer-Encoding; send one";
    else if (strcasecmp(headers->transfer_encoding, "chunked") != 0)
        headers->framing_fault = "the only Transfer-Encoding that is read is chunked";
    else if (strcmp(version, MHD_HTTP_VERSION_1_0) == 0)
        headers->framing_fault = "HTTP/1.0 has no Transfer-Encoding; send Content-Length";
}
