/* Counters for /metrics. Each loop has its own and is their only writer, so counting takes no
 * lock; a scrape adds them up. Labels come from our tables, never from a request. */
#ifndef CARDRULES_SERVER_TELEMETRY_METRICS_H
#define CARDRULES_SERVER_TELEMETRY_METRICS_H

#include <stdatomic.h>

#include "server/http/budget.h"
#include "server/workers/work.h"

/* A reply is counted by its code. A preflight's has none, and comes after them. */
enum { METRICS_PREFLIGHT = API_CODES, METRICS_RESULTS, METRICS_BUCKETS = 12 };

typedef struct {
    _Atomic uint64_t by_result[METRICS_RESULTS];
    _Atomic uint64_t by_duration[METRICS_BUCKETS];
    _Atomic uint64_t nanoseconds;
} http_counters;

/* All that a scrape reads. */
typedef struct {
    size_t label_count;
    const char *(*label_name)(size_t label);
    http_counters *counters; /* `label_count` for each of the options' threads */
    const http_options *options;
    const atomic_int *connections;
    const http_budget *budget;
    const http_workers *workers;
} http_metrics;

/* One loop's counters, by label. */
http_counters *http_metrics_of_loop(const http_metrics *metrics, int loop);

void http_metrics_count(http_counters *counters, const api_reply *reply, int64_t duration);

/* Prometheus text, from malloc; NULL without memory. */
char *http_metrics_print(const http_metrics *metrics, size_t *size);

#endif
