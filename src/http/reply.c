/* A reply's headers, and its trace in the metrics and the log. */
#include <string.h>

#include "http/cors.h"
#include "http/log.h"
#include "http/state.h"

enum { LONGEST_REQUEST_ID = 128, NEW_ID_DIGITS = 32 };

static bool is_sound_request_id(const char *id)
{
    size_t size = 0;
    while (id && id[size] > ' ' && id[size] < 0x7F) size++;
    return size > 0 && size <= LONGEST_REQUEST_ID && !id[size];
}

static char hex_digit(unsigned char value)
{
    return (char)(value + (value < 10 ? '0' : 'a' - 10));
}

/* A random number for the loop, and one that never repeats within it. It is no secret. */
static const char *new_request_id(http_loop *loop, char id[NEW_ID_DIGITS + 1])
{
    loop->id_state[0] += UINT64_C(0x9E3779B97F4A7C15);
    unsigned char bytes[NEW_ID_DIGITS / 2];
    memcpy(bytes, loop->id_state, sizeof bytes);
    /* With no table, the compiler makes all the digits at once. */
    for (size_t i = 0; i < sizeof bytes; i++) {
        id[2 * i] = hex_digit(bytes[i] & 15);
        id[2 * i + 1] = hex_digit(bytes[i] >> 4);
    }
    id[NEW_ID_DIGITS] = '\0';
    return id;
}

static bool add_headers(struct MHD_Response *response, const http_connection *connection,
                        const char *id)
{
    const http_exchange *exchange = &connection->exchange;
    const api_reply *reply = &exchange->reply;
    const http_server *server = connection->loop->server;
    const char *const headers[][2] = {
        {"Content-Type", reply->content_type},
        {"X-Request-Id", id},
        {"Retry-After", reply->code == API_BUSY ? "1" : NULL},
        {"Connection", server->draining || connection->unread ? "close" : NULL},
    };
    for (size_t i = 0; i < sizeof headers / sizeof headers[0]; i++)
        if (headers[i][1] && !MHD_add_response_header(response, headers[i][0], headers[i][1]))
            return false;
    if (reply->code == API_METHOD_NOT_ALLOWED &&
        !MHD_add_response_header(response, "Allow", exchange->route ? "POST" : "GET, HEAD"))
        return false;
    return (!exchange->page || http_add_page_headers(response)) &&
           cors_add_headers(response, server->options.cors_origins, exchange->method,
                            &exchange->headers);
}

/* The query is left out, since gateways put keys there. */
static void log_exchange(const http_exchange *exchange, const char *id, int64_t duration)
{
    bool our_fault = exchange->reply.code == API_INTERNAL_ERROR;
    log_line line;
    log_begin(&line, our_fault ? "error" : "info", "request");
    log_string(&line, "request_id", id);
    log_string(&line, "method", exchange->method);
    log_string(&line, "path", exchange->path);
    log_number(&line, "status", exchange->reply.status);
    log_number(&line, "duration_ms", (double)duration / MILLISECOND);
    log_number(&line, "bytes_in", (double)exchange->body_size);
    log_number(&line, "bytes_out", (double)exchange->reply.size);
    if (our_fault && exchange->reply.body) log_string(&line, "problem", exchange->reply.body);
    log_end(&line);
}

enum MHD_Result http_reply(http_connection *connection)
{
    http_loop *loop = connection->loop;
    const http_exchange *exchange = &connection->exchange;
    char new_id[NEW_ID_DIGITS + 1];
    const char *id = is_sound_request_id(exchange->headers.request_id)
                         ? exchange->headers.request_id
                         : new_request_id(loop, new_id);

    int64_t now = loop->now = clock_now();
    http_connection_enter(connection, STAGE_SENDING);
    http_metrics_count(&loop->counters[http_metrics_label(exchange->route, exchange->page)],
                       exchange->reply.status, now - exchange->started);
    if (loop->server->options.access_log || exchange->reply.code == API_INTERNAL_ERROR)
        log_exchange(exchange, id, now - exchange->started);

    /* The exchange keeps the body until it ends. Without memory for this the connection closes. */
    struct MHD_Response *response = MHD_create_response_from_buffer(
        exchange->reply.size, exchange->reply.body, MHD_RESPMEM_PERSISTENT);
    if (!response) return MHD_NO;
    enum MHD_Result result = MHD_NO;
    if (add_headers(response, connection, id))
        result = MHD_queue_response(connection->handle, (unsigned)exchange->reply.status, response);
    MHD_destroy_response(response);
    return result;
}
