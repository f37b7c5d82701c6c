/* Sends a reply with its headers, and records it in the metrics and the log. */
#ifndef CARDRULES_SERVER_HTTP_REPLY_H
#define CARDRULES_SERVER_HTTP_REPLY_H

#include "server/http/options.h"
#include "server/http/request.h"
#include "server/telemetry/metrics.h"

/* Each loop has its own. */
typedef struct {
    const http_options *options;
    metrics_counters *counters; /* by http_label_of */
    uint64_t id_state[2];       /* for new request ids */
} http_replier;

typedef struct {
    const http_request *request;
    size_t body_size;       /* of the request */
    const api_reply *reply; /* its body must last until the request ends */
    int64_t duration;
    bool closes; /* the connection */
    bool lacked_memory;
} http_outcome;

/* Sets errno. */
bool http_replier_init(http_replier *replier, const http_options *options,
                       metrics_counters *counters);

/* Counts, logs and queues the reply. MHD_NO, for want of memory, queues nothing. */
enum MHD_Result http_reply_send(http_replier *replier, struct MHD_Connection *handle,
                                const http_outcome *outcome);

/* Whole HTTP messages, with status 431 and 503. */
extern const char http_reply_to_large_headers[];
extern const char http_reply_without_memory[];

/* The problem for when not even a problem can be printed. Its body is static. */
api_reply http_problem_without_memory(void);

#endif
