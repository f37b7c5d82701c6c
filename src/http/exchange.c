/* One request, as libmicrohttpd hands it over: once for the headers, once for each piece of the
 * body, and once more when it is whole.
 *
 * A reply on the first call ends keep-alive, but it is the only way to refuse a body before it is
 * sent. Any other reply waits for the last call. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "http/cors.h"
#include "http/state.h"

static void free_body(http_connection *connection)
{
    if (connection->exchange.body != connection->small_body) free(connection->exchange.body);
    connection->exchange.body = NULL;
}

static void drop_body(http_connection *connection)
{
    free_body(connection);
    http_budget_hold(&connection->loop->server->budget, &connection->exchange.charged, 0);
}

static void refuse(http_connection *connection, api_code code, const char *detail)
{
    drop_body(connection);
    connection->exchange.reply = api_refuse(code, detail);
}

static void refuse_size(http_connection *connection)
{
    char detail[120];
    snprintf(detail, sizeof detail,
             "the body is over the limit of %zu bytes; send less at a time, or raise --max-body",
             connection->loop->server->options.max_body);
    refuse(connection, API_BODY_TOO_LARGE, detail);
}

/* As realloc, but a body starts in the connection itself. */
static char *grow_body(http_connection *connection, size_t capacity)
{
    const http_exchange *exchange = &connection->exchange;
    if (capacity <= sizeof connection->small_body) return connection->small_body;
    if (exchange->body != connection->small_body) return realloc(exchange->body, capacity);
    char *body = malloc(capacity);
    return body ? memcpy(body, exchange->body, exchange->body_size) : NULL;
}

static bool reserve(http_connection *connection, size_t capacity)
{
    http_exchange *exchange = &connection->exchange;
    bool allowed =
        http_budget_hold(&connection->loop->server->budget, &exchange->charged, capacity);
    char *body = allowed ? grow_body(connection, capacity) : NULL;
    if (!body) {
        refuse(connection, API_BUSY, "there is no memory for this body now; try again");
        return false;
    }
    exchange->body = body;
    exchange->body_capacity = capacity;
    return true;
}

/* Refuses what no route or page will take. A preflight passes even for an unknown path, so that
 * the browser goes on to see the 404. */
static void check_request(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    const char *method = exchange->method;
    const char *encoding = exchange->headers.content_encoding;
    if (cors_is_preflight(method, &exchange->headers))
        exchange->reply.status = MHD_HTTP_NO_CONTENT;
    else if (!exchange->route && !exchange->page)
        refuse(connection, API_NOT_FOUND, "there is no such route; /openapi.yaml lists them");
    else if (exchange->route && strcmp(method, MHD_HTTP_METHOD_POST) != 0)
        refuse(connection, API_METHOD_NOT_ALLOWED, "this route takes POST, with a body");
    else if (exchange->page && strcmp(method, MHD_HTTP_METHOD_GET) != 0 &&
             strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        refuse(connection, API_METHOD_NOT_ALLOWED, "this route takes GET or HEAD");
    else if (encoding && encoding[0] && strcasecmp(encoding, "identity") != 0)
        refuse(connection, API_UNSUPPORTED_MEDIA_TYPE,
               "a compressed body is not read; send it without Content-Encoding");
}

/* Returns false where the request must be answered before its body is read. */
static bool begin(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    const http_headers *headers = &exchange->headers;
    if (headers->framing_fault) {
        refuse(connection, API_MALFORMED_REQUEST, headers->framing_fault);
    } else if (!connection->admitted) {
        refuse(connection, API_BUSY, "every connection is in use; try again");
    } else if (headers->body_size > connection->loop->server->options.max_body) {
        refuse_size(connection);
    } else {
        check_request(connection);
        bool wants_body = exchange->route && !exchange->reply.status && headers->body_size;
        return !wants_body || reserve(connection, headers->body_size);
    }
    return false;
}

static void receive(http_connection *connection, const char *data, size_t size)
{
    http_exchange *exchange = &connection->exchange;
    if (!exchange->route || exchange->reply.status) return;
    size_t max_body = connection->loop->server->options.max_body;
    size_t needed = exchange->body_size + size;
    if (needed > max_body) {
        refuse_size(connection);
        return;
    }
    size_t roomy = 2 * needed < max_body ? 2 * needed : max_body;
    if (needed > exchange->body_capacity && !reserve(connection, roomy)) return;
    memcpy(exchange->body + exchange->body_size, data, size);
    exchange->body_size = needed;
}

void http_exchange_charge_reply(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    free_body(connection);
    if (http_budget_hold(&connection->loop->server->budget, &exchange->charged,
                         exchange->reply.size))
        return;
    free(exchange->reply.body);
    refuse(connection, API_BUSY, "there is no memory for the reply now; try again");
}

static enum MHD_Result answer(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    http_server *server = connection->loop->server;
    if (!exchange->reply.status) {
        if (exchange->page)
            exchange->reply = exchange->page->answer(server, exchange->path);
        else if (!http_work_start(connection))
            return MHD_YES;
    }
    http_exchange_charge_reply(connection);
    return http_reply(connection);
}

/* A client that takes us for a proxy sends the whole URL, and RFC 9112 has a server accept it. */
static const char *path_of(const char *target)
{
    const char *host = target[0] == '/' ? NULL : strstr(target, "://");
    if (!host) return target;
    const char *path = strchr(host + strlen("://"), '/');
    return path ? path : "/";
}

enum MHD_Result http_exchange_step(void *loop, struct MHD_Connection *handle, const char *target,
                                   const char *method, const char *version, const char *data,
                                   size_t *size, void **context)
{
    (void)loop;
    http_connection *connection = *context;
    if (connection) {
        if (*size == 0) return answer(connection);
        receive(connection, data, *size);
        *size = 0;
        return MHD_YES;
    }
    connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    *context = connection;
    http_exchange *exchange = &connection->exchange;
    const char *path = path_of(target);
    *exchange = (http_exchange){.method = method,
                                .path = path,
                                .started = connection->loop->now,
                                .route = api_find_route(path)};
    if (!exchange->route) exchange->page = http_find_page(path);
    http_headers_read(&exchange->headers, handle, version);
    http_connection_enter(connection, STAGE_RECEIVING);
    if (begin(connection)) return MHD_YES;
    connection->unread = true;
    return http_reply(connection);
}

void http_exchange_end(void *loop, struct MHD_Connection *handle, void **context,
                       enum MHD_RequestTerminationCode code)
{
    (void)loop;
    (void)handle;
    (void)code;
    http_connection *connection = *context;
    if (!connection) return;
    *context = NULL;
    drop_body(connection);
    free(connection->exchange.reply.body);
    connection->exchange.reply.body = NULL;
    http_connection_enter(connection, connection->admitted ? STAGE_IDLE : STAGE_PARTING);
}
