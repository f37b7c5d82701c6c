/* Where a route runs: on the event loop if it is quick, else on a worker while its connection is
 * suspended. The worker hands the connection back through the loop's mailbox. */
#include <stdlib.h>

#include "dds/solver.h"
#include "http/state.h"

enum {
    /* Above this a quick route may take milliseconds. Its few workers also bound the memory of
     * parsed bodies, which can be 40 times their size. */
    LARGE_BODY = 32 << 10,
    MEMORY_FOR_ANY_CALL = 4 << 20,
    MEMORY_FOR_A_BYTE = 48,
};

static const char *const remedies[API_REMEDIES] = {
    [API_REMEDY_OUT_OF_TIME] = ". The server's limit is --solve-timeout",
    [API_REMEDY_NO_SOLVER] =
        ". Build the server with libdds-dev installed, or use the default image",
    [API_REMEDY_LOST_LINE_ENDS] = ". curl -d drops them, so use --data-binary",
    [API_REMEDY_MULTIPART] = ". With curl, use --data-binary @file",
};

static api_reply serve(const http_server *server, const http_exchange *exchange, api_pace pace,
                       cr_stop stop)
{
    api_host host = {
        .pace = pace,
        .stop = stop,
        .memory_limit = MEMORY_FOR_ANY_CALL + MEMORY_FOR_A_BYTE * exchange->body_size,
        .solver = dds_solver(server->options.solver_path),
        .remedies = remedies,
    };
    return api_serve(exchange->route, &exchange->request, &host);
}

static enum MHD_Result take_parameter(void *request, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    api_add_query(request, name, value);
    return MHD_YES;
}

static bool is_unwanted(const http_exchange *exchange)
{
    return exchange->abandoned || exchange->pool->closed;
}

static bool should_stop(void *context)
{
    const http_exchange *exchange = context;
    return is_unwanted(exchange) || clock_now() >= exchange->work_deadline;
}

static api_reply refuse_unwanted(const http_exchange *exchange)
{
    return api_refuse(API_BUSY,
                      exchange->abandoned
                          ? "the work was cancelled: keep the connection open until the reply"
                          : "the server is stopping; try again");
}

static void run_job(pool_job *job)
{
    http_connection *connection = LIST_OWNER(job, http_connection, exchange.job);
    http_exchange *exchange = &connection->exchange;
    exchange->work_deadline = clock_now() + connection->loop->server->options.solve_timeout;
    api_reply reply = {.code = API_TOO_HARD};
    if (!is_unwanted(exchange))
        reply = serve(connection->loop->server, exchange, API_SECONDS,
                      (cr_stop){should_stop, exchange});
    if (reply.code == API_TOO_HARD && is_unwanted(exchange)) {
        free(reply.body);
        reply = refuse_unwanted(exchange);
    }
    exchange->reply = reply;
    http_loop_send(connection->loop,
                   (http_message){.kind = MESSAGE_JOB_DONE, .connection = connection});
}

bool http_work_start(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    http_server *server = connection->loop->server;
    exchange->request = (api_request){
        .body = exchange->body ? exchange->body : "",
        .body_size = exchange->body_size,
        .content_type = exchange->headers.content_type,
        .accept = exchange->headers.accept,
    };
    MHD_get_connection_values(connection->handle, MHD_GET_ARGUMENT_KIND, take_parameter,
                              &exchange->request);
    exchange->pool = &server->pools[POOL_LARGE_BODY];
    if (exchange->body_size <= LARGE_BODY) {
        exchange->reply = serve(server, exchange, API_MICROSECONDS, (cr_stop){0});
        if (!exchange->reply.deferred_to) return true;
        exchange->pool =
            &server->pools[exchange->reply.deferred_to == API_SECONDS ? POOL_SOLVER : POOL_ADVICE];
    }
    exchange->job.run = run_job;
    if (!pool_submit(exchange->pool, &exchange->job)) {
        exchange->reply = exchange->pool->closed
                              ? refuse_unwanted(exchange)
                              : api_refuse(API_BUSY, "the queue for this work is full; try again");
        return true;
    }
    MHD_suspend_connection(connection->handle);
    http_connection_enter(connection, STAGE_WORKING);
    if (!list_is_empty(&connection->hang_up)) http_work_abandon(connection);
    return false;
}

void http_work_finish(http_connection *connection)
{
    http_connection_enter(connection, STAGE_SENDING);
    MHD_resume_connection(connection->handle);
}

/* A job that has started keeps its own time. */
void http_work_time_out(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    if (!pool_withdraw(exchange->pool, &exchange->job)) return;
    exchange->reply = api_refuse(API_BUSY, "no worker came free within --solve-timeout; try again");
    http_work_finish(connection);
}

/* A client that closes only its sending side looks the same as one that has left, so short work is
 * finished and answered anyway. */
void http_work_abandon(http_connection *connection)
{
    http_exchange *exchange = &connection->exchange;
    if (exchange->pool != &connection->loop->server->pools[POOL_SOLVER]) return;
    exchange->abandoned = true;
    if (!pool_withdraw(exchange->pool, &exchange->job)) return;
    exchange->reply = refuse_unwanted(exchange);
    http_work_finish(connection);
}
