#include "server/http/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

bool http_address_parse(const char *host, uint16_t port, http_address *address)
{
    if (strcmp(host, "localhost") == 0) host = "127.0.0.1";
    address->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    if (inet_pton(AF_INET, host, &address->v4.sin_addr) == 1) return true;

    char bare[INET6_ADDRSTRLEN];
    size_t size = strlen(host);
    if (size >= 2 && size < sizeof bare && host[0] == '[' && host[size - 1] == ']') {
        snprintf(bare, sizeof bare, "%.*s", (int)size - 2, host + 1);
        host = bare;
    }
    address->v6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
    return inet_pton(AF_INET6, host, &address->v6.sin6_addr) == 1;
}

static bool is_v4(const http_address *address)
{
    return address->any.sa_family == AF_INET;
}

socklen_t http_address_size(const http_address *address)
{
    return is_v4(address) ? sizeof address->v4 : sizeof address->v6;
}

http_address http_address_local(http_address address)
{
    if (is_v4(&address) && address.v4.sin_addr.s_addr == htonl(INADDR_ANY))
        address.v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (!is_v4(&address) && IN6_IS_ADDR_UNSPECIFIED(&address.v6.sin6_addr))
        address.v6.sin6_addr = in6addr_loopback;
    return address;
}

http_url http_address_url(const http_address *address)
{
    char host[INET6_ADDRSTRLEN];
    http_url url;
    if (is_v4(address))
        snprintf(url.string, sizeof url.string, "http://%s:%u",
                 inet_ntop(AF_INET, &address->v4.sin_addr, host, sizeof host),
                 ntohs(address->v4.sin_port));
    else
        snprintf(url.string, sizeof url.string, "http://[%s]:%u",
                 inet_ntop(AF_INET6, &address->v6.sin6_addr, host, sizeof host),
                 ntohs(address->v6.sin6_port));
    return url;
}
