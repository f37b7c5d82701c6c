/* An IPv4 or IPv6 address with its port. Names are not looked up: a static program cannot. */
#ifndef CARDRULES_SERVER_HTTP_ADDRESS_H
#define CARDRULES_SERVER_HTTP_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} http_address;

/* Reads a numeric address, an IPv6 one in brackets too, or "localhost". */
bool http_address_parse(const char *host, uint16_t port, http_address *address);

socklen_t http_address_size(const http_address *address);

/* Where a server that listens on this address is reached from its own machine. */
http_address http_address_local(http_address address);

typedef struct {
    char string[sizeof "http://[]:65535" + INET6_ADDRSTRLEN];
} http_url;

http_url http_address_url(const http_address *address);

#endif
