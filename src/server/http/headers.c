/* libmicrohttpd passes on requests whose length or host two programs could read differently.
 * Behind a gateway that is how one request is smuggled inside another, so they are marked here. */
#include "server/http/headers.h"

#include <ctype.h>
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

/* libmicrohttpd 0.9.75 adds the rest of a folded line to the header's name, not to its value. The
 * result may spell a legal name, but it is a copy, which lies after the value instead of before. */
static bool is_folded_framing(const char *name, const char *value)
{
    return (uintptr_t)name > (uintptr_t)value &&
           (starts_with(name, "Content-Length") || starts_with(name, "Transfer-Encoding"));
}

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    (void)value_size;
    http_headers *headers = context;
    if (strpbrk(name, " \t")) headers->framing_fault = "a header's name holds a blank; remove it";
    if (!value)
        value = "";
    else if (is_folded_framing(name, value))
        headers->framing_fault = "a header is folded over two lines; send it on one";
    for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
        if (name_size != wanted[i].size || strcasecmp(name, wanted[i].name) != 0) continue;
        const char **field = (const char **)((char *)headers + wanted[i].offset);
        if (!*field)
            *field = value;
        else if (field == &headers->host)
            headers->framing_fault = "Host is given twice; send it once";
        else if (field == &headers->transfer_encoding)
            headers->framing_fault = "Transfer-Encoding is given twice; send it once";
        else if (field == &headers->content_length && strcmp(*field, value) != 0)
            headers->framing_fault = "there are two different Content-Length headers; send one";
    }
    return MHD_YES;
}

/* Whether it has only what RFC 3986 allows in a host and a port. It may be empty, and
 * libmicrohttpd 0.9.75 leaves the blanks at its end. */
static bool is_valid_host(const char *host)
{
    while (isalnum((unsigned char)*host) || (*host && strchr(".:-_[]%~!$&'()*+,;=", *host))) host++;
    return !host[strspn(host, " \t")];
}

void http_headers_read(http_headers *headers, struct MHD_Connection *connection, bool is_http_1_0)
{
    *headers = (http_headers){0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, headers);
    if (!headers->host && !is_http_1_0)
        headers->framing_fault = "HTTP/1.1 needs a Host header; send one, such as Host: localhost";
    if (headers->host && !is_valid_host(headers->host))
        headers->framing_fault = "Host must be a name or an address, with any port after a colon";
    if (headers->content_length) headers->body_size = strtoull(headers->content_length, NULL, 10);
    if (!headers->transfer_encoding) return;
    if (headers->content_length)
        headers->framing_fault = "Content-Length does not go with Transfer-Encoding; send one";
    else if (strcasecmp(headers->transfer_encoding, "chunked") != 0)
        headers->framing_fault = "the only Transfer-Encoding that is read is chunked";
    else if (is_http_1_0)
        headers->framing_fault = "HTTP/1.0 has no Transfer-Encoding; send Content-Length";
}

/* Besides the text, each header and query parameter takes an entry in an index. A reply's headers
 * take under 1 KB, and a preflight's may also echo 1 KB of names. */
enum { INDEX_ENTRY = 64, ROOM_FOR_REPLY = 1280, ROOM_FOR_ECHO = 1024 };

/* The library clears this memory one and a half times over for each request, which costs about as
 * much as parsing a small body. So it gets little more than the largest headers need: 16 KB of
 * text, the index, and the reply's headers. 64 lines fit wherever they end, and usually more. */
size_t http_headers_memory(void)
{
    /* From version 1 on, cookies may be copied whatever http_headers_hide_cookies does. */
    return MHD_get_version()[0] == '0' ? 24 << 10 : 36 << 10;
}

/* We read no cookies, but the library would copy and index them. 0.9.75 takes apart only the first
 * Cookie header, so an empty one goes first. Its header allows this call only in the request
 * callback, which is too late; its source (0.9.75 and 1.0) shows that the daemon's thread is all
 * that the call needs. */
void http_headers_hide_cookies(struct MHD_Connection *connection)
{
    MHD_set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
}

static bool fits(size_t text_size, size_t entries)
{
    return text_size + INDEX_ENTRY * entries + ROOM_FOR_REPLY <= http_headers_memory();
}

bool http_headers_can_index_query(const char *target)
{
    const char *query = target ? strchr(target, '?') : NULL;
    if (!query) return true;
    size_t parameters = 1;
    for (const char *c = query; *c; c++) parameters += *c == '&';
    /* The library reads ahead: half of its memory at first, and then in small steps. */
    enum { READ_AHEAD = 2 << 10 };
    return fits(http_headers_memory() / 2, parameters) &&
           fits(strlen(target) + READ_AHEAD, parameters);
}

bool http_headers_leave_room(struct MHD_Connection *connection)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    int entries =
        MHD_get_connection_values(connection, MHD_HEADER_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);
    if (fits(info->header_size + ROOM_FOR_ECHO, (size_t)entries)) return true;
    return fits(info->header_size, (size_t)entries) &&
           !MHD_lookup_connection_value(connection, MHD_HEADER_KIND,
                                        "Access-Control-Request-Headers");
}
