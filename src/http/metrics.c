#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "http/log.h"
#include "http/state.h"
#include "version.h"

/* 500 is last, and so also counts any status that is missing here. */
static const int statuses[METRICS_STATUSES] = {200, 204, 400, 404, 405, 413,
                                               415, 422, 501, 503, 500};

/* In seconds. The last bucket has no bound. */
static const double bounds[METRICS_BUCKETS - 1] = {0.00005, 0.00025, 0.001, 0.005, 0.025, 0.1,
                                                   0.25,    1,       2.5,   10,    30};

size_t http_metrics_label_count(void)
{
    return api_route_count + http_page_count + 1;
}

size_t http_metrics_label(const api_route *route, const http_page *page)
{
    if (route) return (size_t)(route - api_routes);
    return api_route_count + (page ? (size_t)(page - http_pages) : http_page_count);
}

static const char *label_name(size_t label)
{
    if (label < api_route_count) return api_routes[label].path;
    label -= api_route_count;
    return label < http_page_count ? http_pages[label].path : "other";
}

static void add(_Atomic uint64_t *counter, uint64_t amount)
{
    atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void http_metrics_count(http_counters *counters, int status, int64_t duration)
{
    int index = 0;
    while (index < METRICS_STATUSES - 1 && statuses[index] != status) index++;
    int bucket = 0;
    while (bucket < METRICS_BUCKETS - 1 && (double)duration > bounds[bucket] * SECOND) bucket++;
    add(&counters->by_status[index], 1);
    add(&counters->by_duration[bucket], 1);
    add(&counters->nanoseconds, (uint64_t)duration);
}

static void sum_loops(const http_server *server, size_t label, http_counters *sum)
{
    *sum = (http_counters){0};
    for (int i = 0; i < server->loop_count; i++) {
        const http_counters *part = &server->loops[i].counters[label];
        for (int j = 0; j < METRICS_STATUSES; j++) add(&sum->by_status[j], part->by_status[j]);
        for (int j = 0; j < METRICS_BUCKETS; j++) add(&sum->by_duration[j], part->by_duration[j]);
        add(&sum->nanoseconds, part->nanoseconds);
    }
}

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP cardrules_%s %s\n# TYPE cardrules_%s %s\n", name, help, name, type);
}

static void print_requests(FILE *out, const http_server *server)
{
    describe(out, "requests_total", "counter", "Requests answered.");
    for (size_t label = 0; label < http_metrics_label_count(); label++) {
        http_counters sum;
        sum_loops(server, label, &sum);
        for (int i = 0; i < METRICS_STATUSES; i++)
            if (sum.by_status[i])
                fprintf(out, "cardrules_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                        label_name(label), statuses[i], sum.by_status[i]);
    }
}

static void print_durations(FILE *out, const http_server *server)
{
    const char *name = "cardrules_request_duration_seconds";
    describe(out, "request_duration_seconds", "histogram",
             "Time from a request's headers until its reply is ready.");
    for (size_t label = 0; label < http_metrics_label_count(); label++) {
        const char *route = label_name(label);
        http_counters sum;
        sum_loops(server, label, &sum);
        uint64_t count = 0;
        for (int i = 0; i < METRICS_BUCKETS; i++) {
            char bound[16] = "+Inf";
            if (i < METRICS_BUCKETS - 1) snprintf(bound, sizeof bound, "%g", bounds[i]);
            count += sum.by_duration[i];
            fprintf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, route, bound,
                    count);
        }
        fprintf(out, "%s_sum{route=\"%s\"} %.9f\n", name, route, (double)sum.nanoseconds / SECOND);
        fprintf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, count);
    }
}

static void print_gauge(FILE *out, const char *name, const char *help, size_t value)
{
    describe(out, name, "gauge", help);
    fprintf(out, "cardrules_%s %zu\n", name, value);
}

static void print_pools(FILE *out, const http_server *server)
{
    describe(out, "solver_queue_length", "gauge", "Jobs that wait for a worker.");
    for (const pool *jobs = server->pools; jobs < server->pools + POOLS; jobs++)
        fprintf(out, "cardrules_solver_queue_length{pool=\"%s\"} %d\n", jobs->kind.name,
                jobs->queued);
    describe(out, "solver_jobs_running", "gauge", "Jobs that a worker has.");
    for (const pool *jobs = server->pools; jobs < server->pools + POOLS; jobs++)
        fprintf(out, "cardrules_solver_jobs_running{pool=\"%s\"} %d\n", jobs->kind.name,
                jobs->running);
}

char *http_metrics_print(http_server *server, size_t *size)
{
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    if (!out) return NULL;
    print_requests(out, server);
    print_durations(out, server);
    print_gauge(out, "connections", "Open connections.", (size_t)server->admitted);
    print_gauge(out, "connections_limit", "The most connections that are served at once.",
                (size_t)server->options.max_connections);
    print_gauge(out, "in_flight_bytes", "Memory charged to bodies and replies in flight.",
                server->budget.used);
    print_pools(out, server);
    describe(out, "log_lines_dropped_total", "counter", "Log lines that could not be written.");
    fprintf(out, "cardrules_log_lines_dropped_total %" PRIu64 "\n", log_dropped_lines());
    describe(out, "build_info", "gauge", "Always 1, with the version as a label.");
    fputs("cardrules_build_info{version=\"" CARDRULES_VERSION "\"} 1\n", out);

    bool whole = !ferror(out);
    if (fclose(out) == 0 && whole) return text;
    free(text);
    return NULL;
}
