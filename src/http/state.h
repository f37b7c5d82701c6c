/* The server's objects, shared by the files of this folder.
 *
 * A connection belongs to one loop, and only that loop's thread touches it. The exception is an
 * exchange's job, which a worker has while libmicrohttpd holds the connection suspended. */
#ifndef CARDRULES_HTTP_STATE_H
#define CARDRULES_HTTP_STATE_H

#include "api/api.h"
#include "http/budget.h"
#include "http/headers.h"
#include "http/metrics.h"
#include "http/pages.h"
#include "http/pool.h"
#include "http/server.h"

typedef struct http_loop http_loop;

enum { POOL_SOLVER, POOL_ADVICE, POOL_LARGE_BODY, POOLS };

struct http_server {
    http_options options;
    http_loop *loops;
    int loop_count;
    pool pools[POOLS];
    http_budget budget;
    int spare_connections;       /* beyond --max-connections, for those being turned away */
    atomic_int admitted;         /* connections that count against --max-connections */
    atomic_bool draining;        /* a signal has come: /readyz fails, and replies end keep-alive */
    atomic_bool trim_is_planned; /* by one of the loops */
    _Atomic int64_t grace_end;   /* when idle connections are closed; NEVER until the drain */
};

/* What a connection is waiting for. Each stage has one timeout, so appending to its list keeps the
 * list in order of deadline. */
typedef enum {
    STAGE_IDLE,      /* the next request's headers */
    STAGE_RECEIVING, /* the rest of a body */
    STAGE_WORKING,   /* a worker */
    STAGE_SENDING,   /* the client, to take its reply */
    STAGE_PARTING,   /* the client, to hear that it is turned away and to hang up */
    STAGES
} http_stage;

struct http_loop {
    http_server *server;
    pthread_t thread;
    bool running;
    struct MHD_Daemon *daemon;
    int epoll;
    int64_t now;         /* the clock, read as a turn starts and ends, and for each reply */
    int mailbox[2];      /* a pipe of http_message */
    list stages[STAGES]; /* of connections, by `timer` */
    list arriving;       /* by `timer`: given to libmicrohttpd, which has not announced them */
    list hung_up;        /* by `hang_up`: the client has closed its side */
    atomic_int open;     /* descriptors given to this loop and not yet closed */
    _Atomic int64_t idle_deadline; /* of the longest idle connection, or NEVER */
    int64_t trim_time;             /* when it gives free memory back, or NEVER */
    uint64_t id_state[2];          /* for new request ids */
    http_counters *counters;       /* one for each route label */
};

/* One request and its reply. */
typedef struct {
    const char *method, *path;
    http_headers headers;
    int64_t started;
    const api_route *route; /* or else */
    const http_page *page;  /* or neither */
    char *body;
    size_t body_size, body_capacity;
    size_t charged; /* to the budget: for the body, and then for the reply */
    api_request request;
    api_reply reply; /* decided once its status is set; any more of the body is dropped */
    pool *pool;      /* that has, or had, the job */
    pool_job job;
    int64_t work_deadline;
    atomic_bool abandoned; /* the client has left */
} http_exchange;

typedef struct {
    http_loop *loop;
    struct MHD_Connection *handle; /* NULL once libmicrohttpd has let go */
    int fd;
    bool admitted; /* else it is only here to be told `busy` */
    bool unread;   /* it was answered before all that it sent was read */
    http_stage stage;
    int64_t deadline;
    list timer, hang_up;
    http_exchange exchange;
    char small_body[1024]; /* the exchange's body, while it fits */
} http_connection;

typedef struct {
    enum { MESSAGE_ADMIT, MESSAGE_OVER_LIMIT, MESSAGE_JOB_DONE, MESSAGE_WAKE, MESSAGE_QUIT } kind;
    int fd;
    http_connection *connection;
} http_message;

/* loop.c. Call http_loop_stop after http_loop_start, whatever that returns. */
bool http_loop_start(http_loop *loop, http_server *server);
void http_loop_send(http_loop *loop, http_message message);
void http_loop_stop(http_loop *loop);

/* connection.c */
void http_connection_add(http_loop *loop, int fd, bool admitted);
void http_connection_notify(void *loop, struct MHD_Connection *handle, void **context,
                            enum MHD_ConnectionNotificationCode code);
void http_connection_enter(http_connection *connection, http_stage stage);
void http_connection_on_event(http_connection *connection);
void http_connection_expire(http_connection *connection);

/* Closes the longest idle connection. Returns false where there is none. */
bool http_connection_close_idle(http_loop *loop);

/* memory.c. Hiding cookies is libmicrohttpd's callback for a request's first line. */
size_t http_memory_per_connection(void);
void *http_memory_hide_cookies(void *context, const char *target, struct MHD_Connection *handle);
void http_memory_plan_trim(http_loop *loop);
void http_memory_trim_if_due(http_loop *loop);

/* exchange.c: libmicrohttpd's callbacks for a request. */
enum MHD_Result http_exchange_step(void *loop, struct MHD_Connection *handle, const char *target,
                                   const char *method, const char *version, const char *data,
                                   size_t *size, void **context);
void http_exchange_end(void *loop, struct MHD_Connection *handle, void **context,
                       enum MHD_RequestTerminationCode code);

/* Frees the body, and gives its place in the budget to the reply; without room that becomes `busy`.
 */
void http_exchange_charge_reply(http_connection *connection);

/* work.c. Runs the route now, or else leaves it to a worker and returns false. */
bool http_work_start(http_connection *connection);
void http_work_finish(http_connection *connection);
void http_work_time_out(http_connection *connection);
void http_work_abandon(http_connection *connection);

/* reply.c. Sends the exchange's reply, counts it and logs it. */
enum MHD_Result http_reply(http_connection *connection);

#endif
