#include "server/cli/healthcheck.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "server/telemetry/log.h"

bool server_is_healthy(http_address address)
{
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char healthy[] = "HTTP/1.1 200";
    const struct timeval timeout = {.tv_sec = 2};
    address = http_address_local(address);

    char reply[512] = "";
    int fd = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool answered = fd >= 0 &&
                    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
                    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
                    connect(fd, &address.any, http_address_size(&address)) == 0 &&
                    send(fd, request, sizeof request - 1, MSG_NOSIGNAL) > 0 &&
                    recv(fd, reply, sizeof reply, MSG_WAITALL) >= 0;
    bool is_healthy = answered && memcmp(reply, healthy, sizeof healthy - 1) == 0;
    if (!is_healthy)
        log_plain("%s/healthz: %s", http_address_url(&address).string,
                  answered ? "the answer is not 200" : strerror(errno));
    if (fd >= 0) close(fd);
    return is_healthy;
}
