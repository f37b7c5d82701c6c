#include "server/http/origin.h"

#include <arpa/inet.h>
#include <stdint.h>
#include <strings.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static bool consists_of(cr_text text, const char *characters)
{
    for (size_t i = 0; i < text.size; i++)
        if (!strchr(characters, text.start[i])) return false;
    return text.size > 0;
}

static int default_port(cr_text scheme)
{
    if (cr_text_is(scheme, "https")) return 443;
    return cr_text_is(scheme, "http") ? 80 : -1;
}

bool http_origin_parse(cr_text text, http_origin *origin)
{
    cr_text scheme = cr_text_until(&text, ':');
    if (!consists_of(scheme, LETTERS_AND_DIGITS "+-.") || !cr_text_take(&text, "//")) return false;
    if (text.size && text.start[text.size - 1] == '/') text.size--;
    if (!consists_of(text, LETTERS_AND_DIGITS "-._:[]")) return false;

    *origin = (http_origin){scheme, text, default_port(scheme)};
    const char *colon = memrchr(text.start, ':', text.size);
    if (!colon) return true;
    cr_text host = cr_text_cut(&text, (size_t)(colon - text.start));
    cr_text_cut(&text, 1);
    int port = cr_text_number(text);
    if (!text.size)
        origin->host = host;
    else if (port >= 0 && port <= UINT16_MAX)
        *origin = (http_origin){scheme, host, port};
    return true;
}

static bool read_ipv6(cr_text host, struct in6_addr *address)
{
    char string[INET6_ADDRSTRLEN] = "";
    if (!cr_text_take(&host, "[")) return false;
    if (!host.size || host.size > sizeof string || host.start[host.size - 1] != ']') return false;
    memcpy(string, host.start, host.size - 1);
    return inet_pton(AF_INET6, string, address) == 1;
}

bool http_origin_is_possible(const http_origin *origin)
{
    struct in6_addr address;
    return consists_of(origin->host, LETTERS_AND_DIGITS "-._") || read_ipv6(origin->host, &address);
}

static bool equal_ignoring_case(cr_text a, cr_text b)
{
    return a.size == b.size && strncasecmp(a.start, b.start, a.size) == 0;
}

bool http_origin_equals(const http_origin *a, const http_origin *b)
{
    if (a->port != b->port || !equal_ignoring_case(a->scheme, b->scheme)) return false;
    struct in6_addr first;
    struct in6_addr second;
    if (read_ipv6(a->host, &first) && read_ipv6(b->host, &second))
        return memcmp(first.s6_addr, second.s6_addr, sizeof first.s6_addr) == 0;
    return equal_ignoring_case(a->host, b->host);
}
