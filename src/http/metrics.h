/* Counters for /metrics. Each loop has its own and is their only writer, so counting takes no
 * lock; a scrape adds them up. Labels come from our tables, never from a request. */
#ifndef CARDRULES_HTTP_METRICS_H
#define CARDRULES_HTTP_METRICS_H

#include <stdatomic.h>

#include "http/pages.h"

enum { METRICS_STATUSES = 11, METRICS_BUCKETS = 12 };

typedef struct {
    _Atomic uint64_t by_status[METRICS_STATUSES];
    _Atomic uint64_t by_duration[METRICS_BUCKETS];
    _Atomic uint64_t nanoseconds;
} http_counters;

/* One label for each route and each page, and one for any other path. */
size_t http_metrics_label_count(void);
size_t http_metrics_label(const api_route *route, const http_page *page);

void http_metrics_count(http_counters *counters, int status, int64_t duration);

/* Prometheus text, from malloc; NULL without memory. */
char *http_metrics_print(http_server *server, size_t *size);

#endif
