/* The floor: libmicrohttpd reading a POST and sending a constant, under the same kind of loop as
 * the server's. It prints its URL, and runs until it is killed. */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>

static enum MHD_Result answer(void *constant, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **begun)
{
    (void)path, (void)method, (void)version, (void)data;
    if (*begun && *size == 0) return MHD_queue_response(connection, MHD_HTTP_OK, constant);
    *begun = connection;
    *size = 0;
    return MHD_YES;
}

static void serve(int listener)
{
    static char body[] = "{\"ok\":true}\n";
    struct MHD_Response *constant =
        MHD_create_response_from_buffer(sizeof body - 1, body, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(constant, "Content-Type", "application/json");
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, constant, MHD_OPTION_LISTEN_SOCKET,
                         listener, MHD_OPTION_END);
    if (!daemon) exit(EXIT_FAILURE);
    int epoll = epoll_create1(0);
    struct epoll_event event = {.events = EPOLLIN};
    epoll_ctl(epoll, EPOLL_CTL_ADD, MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
              &event);
    for (;;) {
        MHD_UNSIGNED_LONG_LONG timeout;
        epoll_wait(epoll, &event, 1, MHD_get_timeout(daemon, &timeout) == MHD_YES ? 0 : -1);
        MHD_run(daemon);
    }
}

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        return EXIT_FAILURE;
    printf("{\"url\":\"http://127.0.0.1:%u\"}\n", ntohs(address.sin_port));
    fflush(stdout);
    serve(listener);
}
