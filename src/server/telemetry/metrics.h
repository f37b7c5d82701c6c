/* Counters for /metrics. Each loop has its own and is their only writer, so counting takes no
 * lock; a scrape adds them up. Labels come from our tables, never from a request. */
#ifndef CARDRULES_SERVER_TELEMETRY_METRICS_H
#define CARDRULES_SERVER_TELEMETRY_METRICS_H

#include <stdatomic.h>

#include "server/workers/job.h"

/* A reply is counted by its code. A CORS preflight has no code, and is counted after them. */
enum { METRICS_PREFLIGHT = API_CODES, METRICS_RESULTS, METRICS_BUCKETS = 12 };

typedef struct {
    _Atomic uint64_t by_result[METRICS_RESULTS];
    _Atomic uint64_t by_duration[METRICS_BUCKETS];
    _Atomic uint64_t nanoseconds;
} metrics_counters;

/* All that a scrape reads. */
typedef struct {
    size_t label_count;
    const char *(*label_name)(size_t label);
    metrics_counters *counters; /* `label_count` for each event loop */
    int loop_count;
    const int *max_connections;
    const atomic_int *connections;
    const atomic_size_t *in_flight_bytes;
    const worker_pools *workers;
} metrics_registry;

/* One loop's counters, by label. */
metrics_counters *metrics_of_loop(const metrics_registry *metrics, int loop);

void metrics_count(metrics_counters *counters, const api_reply *reply, int64_t duration);

/* Prometheus text, from malloc; NULL without memory. */
char *metrics_print(const metrics_registry *metrics, size_t *size);

#endif
