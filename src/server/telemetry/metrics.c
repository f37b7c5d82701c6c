#include "server/telemetry/metrics.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/version.h"
#include "host/clock.h"
#include "server/telemetry/log.h"

enum { PREFLIGHT_STATUS = 204 };

/* In seconds. The last bucket has no bound. */
static const double bounds[METRICS_BUCKETS - 1] = {0.00005, 0.00025, 0.001, 0.005, 0.025, 0.1,
                                                   0.25,    1,       2.5,   10,    30};

metrics_counters *metrics_of_loop(const metrics_registry *metrics, int loop)
{
    assert(loop < metrics->loop_count);
    return &metrics->counters[(size_t)loop * metrics->label_count];
}

static int status_of(int result)
{
    return result == METRICS_PREFLIGHT ? PREFLIGHT_STATUS : api_code_status((api_code)result);
}

static void add(_Atomic uint64_t *counter, uint64_t amount)
{
    atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void metrics_count(metrics_counters *counters, const api_reply *reply, int64_t duration)
{
    int result = reply->status == PREFLIGHT_STATUS ? METRICS_PREFLIGHT : (int)reply->code;
    assert(status_of(result) == reply->status);
    int bucket = 0;
    while (bucket < METRICS_BUCKETS - 1 && (double)duration > bounds[bucket] * SECOND) bucket++;
    add(&counters->by_result[result], 1);
    add(&counters->by_duration[bucket], 1);
    add(&counters->nanoseconds, (uint64_t)duration);
}

static void sum_loops(const metrics_registry *metrics, size_t label, metrics_counters *sum)
{
    *sum = (metrics_counters){0};
    for (int i = 0; i < metrics->loop_count; i++) {
        const metrics_counters *part = &metrics_of_loop(metrics, i)[label];
        for (int j = 0; j < METRICS_RESULTS; j++) add(&sum->by_result[j], part->by_result[j]);
        for (int j = 0; j < METRICS_BUCKETS; j++) add(&sum->by_duration[j], part->by_duration[j]);
        add(&sum->nanoseconds, part->nanoseconds);
    }
}

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP cardrules_%s %s\n# TYPE cardrules_%s %s\n", name, help, name, type);
}

/* Moves the count of each result to the first that has the same status. */
static void merge_by_status(metrics_counters *sum)
{
    for (int result = 0; result < METRICS_RESULTS; result++) {
        int first = 0;
        while (status_of(first) != status_of(result)) first++;
        add(&sum->by_result[first], atomic_exchange(&sum->by_result[result], 0));
    }
}

static void print_requests(FILE *out, const metrics_registry *metrics)
{
    describe(out, "requests_total", "counter", "Requests answered.");
    for (size_t label = 0; label < metrics->label_count; label++) {
        metrics_counters sum;
        sum_loops(metrics, label, &sum);
        merge_by_status(&sum);
        for (int i = 0; i < METRICS_RESULTS; i++)
            if (sum.by_result[i])
                fprintf(out, "cardrules_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                        metrics->label_name(label), status_of(i), sum.by_result[i]);
    }
}

static void print_durations(FILE *out, const metrics_registry *metrics)
{
    const char *name = "cardrules_request_duration_seconds";
    describe(out, "request_duration_seconds", "histogram",
             "Time from a request's headers until its reply is ready.");
    for (size_t label = 0; label < metrics->label_count; label++) {
        const char *route = metrics->label_name(label);
        metrics_counters sum;
        sum_loops(metrics, label, &sum);
        uint64_t count = 0;
        for (int i = 0; i < METRICS_BUCKETS - 1; i++) {
            count += sum.by_duration[i];
            fprintf(out, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, route, bounds[i],
                    count);
        }
        count += sum.by_duration[METRICS_BUCKETS - 1];
        fprintf(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, route, count);
        fprintf(out, "%s_sum{route=\"%s\"} %.9f\n", name, route, (double)sum.nanoseconds / SECOND);
        fprintf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, count);
    }
}

static void print_gauge(FILE *out, const char *name, const char *help, size_t value)
{
    describe(out, name, "gauge", help);
    fprintf(out, "cardrules_%s %zu\n", name, value);
}

static void print_pools(FILE *out, const pool *pools)
{
    describe(out, "solver_queue_length", "gauge", "Jobs that wait for a worker.");
    for (const pool *jobs = pools; jobs < pools + POOLS; jobs++)
        fprintf(out, "cardrules_solver_queue_length{pool=\"%s\"} %d\n", jobs->config.name,
                jobs->waiting);
    describe(out, "solver_jobs_running", "gauge", "Jobs that a worker has.");
    for (const pool *jobs = pools; jobs < pools + POOLS; jobs++)
        fprintf(out, "cardrules_solver_jobs_running{pool=\"%s\"} %d\n", jobs->config.name,
                jobs->running);
}

char *metrics_print(const metrics_registry *metrics, size_t *size)
{
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    if (!out) return NULL;
    print_requests(out, metrics);
    print_durations(out, metrics);
    print_gauge(out, "connections", "Open connections.", (size_t)*metrics->connections);
    print_gauge(out, "connections_limit", "The most connections that are served at once.",
                (size_t)*metrics->max_connections);
    print_gauge(out, "in_flight_bytes", "Memory charged to bodies and replies in flight.",
                *metrics->in_flight_bytes);
    print_pools(out, metrics->workers->pools);
    describe(out, "log_lines_dropped_total", "counter", "Log lines that could not be written.");
    fprintf(out, "cardrules_log_lines_dropped_total %" PRIu64 "\n", log_dropped_lines());
    describe(out, "build_info", "gauge", "Always 1, with the version as a label.");
    fputs("cardrules_build_info{version=\"" CARDRULES_VERSION "\"} 1\n", out);

    bool whole = !ferror(out);
    if (fclose(out) == 0 && whole) return text;
    free(text);
    return NULL;
}
