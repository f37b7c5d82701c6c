/* One request and its reply. This is their only owner: the parts below it are asked, and answer. */
#ifndef CARDRULES_SERVER_HTTP_EXCHANGE_H
#define CARDRULES_SERVER_HTTP_EXCHANGE_H

#include "server/http/budget.h"
#include "server/http/reply.h"
#include "server/workers/work.h"

/* What the exchanges of one loop work with. */
typedef struct {
    const http_options *options;
    http_budget *budget;
    http_workers *workers;
    const http_metrics *metrics;
    const atomic_bool *is_draining; /* /readyz fails, and replies end keep-alive */
    const http_mailbox *mailbox;
    http_replier replier;
} http_exchanges;

/* libmicrohttpd's callbacks: for a request's first line, for each later step, and for its end. */
void *http_exchange_on_first_line(void *exchanges, const char *target,
                                  struct MHD_Connection *handle);
enum MHD_Result http_exchange_on_step(void *exchanges, struct MHD_Connection *handle,
                                      const char *target, const char *method, const char *version,
                                      const char *data, size_t *size, void **context);
void http_exchange_on_end(void *exchanges, struct MHD_Connection *handle, void **context,
                          enum MHD_RequestTerminationCode code);

void http_exchange_on_job_done(http_job *job);

#endif
