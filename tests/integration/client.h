/* Two clients: libcurl for valid requests, and raw sockets for all that libcurl would not do. */
#ifndef CARDRULES_TESTS_CLIENT_H
#define CARDRULES_TESTS_CLIENT_H

#include "integration/server.h"

#define HINT "/doudizhu/hint"
#define HINT_BODY "{\"hand\":[3,5],\"last_play\":[4]}"

typedef struct {
    int status; /* 0 where the connection closed with no reply */
    const char *headers;
    const char *body;
} reply;

/* `headers` are separated by line ends. It and `body` may be NULL. */
reply client_send(server to, const char *method, const char *path, const char *headers,
                  const char *body);
reply client_get(server to, const char *path);
reply client_post(server to, const char *path, const char *body);

/* The value of a reply's header, or NULL. */
const char *header_of(reply got, const char *name);

void expect_problem(reply got, int status, const char *code);

/* Expects a new connection to get the right hint. */
void expect_service(server running);

/* -1 where the connection is refused. */
int raw_connect(server to);

/* False where the peer has closed. */
bool raw_send(int fd, const char *text);

/* Connects and sends. */
int raw_open(server to, const char *text);

reply raw_read(int fd);

/* Whether the peer has closed or reset the connection by now. */
bool raw_is_closed(int fd);

/* The head of a POST whose body will have this size, and a whole POST. */
char *post_head(const char *path, size_t size);
char *post_request(const char *path, const char *body);

#endif
