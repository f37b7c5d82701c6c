#include "integration/client.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

reply client_send(server to, const char *method, const char *path, const char *headers,
                  const char *body)
{
    struct curl_slist *list = NULL;
    for (char *rest = headers ? format("%s", headers) : NULL; rest;)
        list = curl_slist_append(list, strsep(&rest, "\n"));
    char *head = NULL;
    char *content = NULL;
    size_t sizes[2];
    FILE *head_stream = open_memstream(&head, &sizes[0]);
    FILE *content_stream = open_memstream(&content, &sizes[1]);

    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, format("%s%s", to.url, path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, list);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, head_stream);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, content_stream);
    if (body) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    CURLcode result = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(list);
    fclose(head_stream);
    fclose(content_stream);
    if (result != CURLE_OK)
        ck_abort_msg("%s %s: %s\n%.3000s", method, path, curl_easy_strerror(result),
                     read_file(to.log_path));
    return (reply){(int)status, until_end(head, free), until_end(content, free)};
}

reply client_get(server to, const char *path)
{
    return client_send(to, "GET", path, NULL, NULL);
}

reply client_post(server to, const char *path, const char *body)
{
    return client_send(to, "POST", path, NULL, body);
}

const char *header_of(reply got, const char *name)
{
    const char *start = format("\r\n%s: ", name);
    const char *value = strcasestr(got.headers, start);
    if (!value) return NULL;
    value += strlen(start);
    return format("%.*s", (int)strcspn(value, "\r"), value);
}

void expect_problem(reply got, int status, const char *code)
{
    ck_assert_msg(got.status == status, "status %d, not %d: %.900s", got.status, status, got.body);
    ck_assert_pstr_eq(header_of(got, "Content-Type"), "application/problem+json");
    ck_assert_ptr_nonnull(header_of(got, "X-Request-Id"));
    ck_assert_pstr_eq(header_of(got, "Retry-After"), status == 503 ? "1" : NULL);
    expect_json(json_parse(got.body), format("{'status':%d,'code':'%s'}", status, code));
}

void expect_service(server running)
{
    expect_json(json_parse(client_post(running, HINT, HINT_BODY).body), "{'hint':[5]}");
}

int raw_connect(server to)
{
    struct sockaddr_in address = {AF_INET, htons((uint16_t)to.port), {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(fd >= 0);
    if (connect(fd, (struct sockaddr *)&address, sizeof address) == 0) return fd;
    close(fd);
    return -1;
}

bool raw_send(int fd, const char *text)
{
    return send(fd, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

int raw_open(server to, const char *text)
{
    int fd = raw_connect(to);
    REQUIRE(fd >= 0 && raw_send(fd, text));
    return fd;
}

reply raw_read(int fd)
{
    char head[4096] = "";
    for (size_t size = 0; size < 4 || strcmp(head + size - 4, "\r\n\r\n") != 0; size++)
        if (size == sizeof head - 1 || recv(fd, head + size, 1, 0) != 1) return (reply){0, "", ""};
    reply got = {(int)strtol(head + strlen("HTTP/1.1 "), NULL, 10), format("%s", head), ""};
    const char *length = header_of(got, "Content-Length");
    size_t size = length ? strtoul(length, NULL, 10) : 0;
    char *body = until_end(calloc(size + 1, 1), free);
    REQUIRE(size == 0 || recv(fd, body, size, MSG_WAITALL) == (ssize_t)size);
    got.body = body;
    return got;
}

bool raw_is_closed(int fd)
{
    return poll(&(struct pollfd){fd, POLLRDHUP, 0}, 1, 0) == 1;
}

char *post_head(const char *path, size_t size)
{
    return format("POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %zu\r\n\r\n", path, size);
}

char *post_request(const char *path, const char *body)
{
    return format("%s%s", post_head(path, strlen(body)), body);
}
