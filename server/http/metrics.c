#include "server/http/metrics.h"

#include "server/http/clock.h"
#include "server/http/server.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int statuses[METRICS_STATUS_COUNT] = {
    200, 204, 304, 400, 404, 405, 413, 414, 422, 503, STATUS_CLIENT_LEFT};

static const struct {
    uint64_t microseconds;
    const char *label;
} buckets[METRICS_BUCKET_COUNT] = {
    {1000, "0.001"}, {5000, "0.005"},  {25000, "0.025"}, {100000, "0.1"},      {500000, "0.5"},
    {2000000, "2"},  {10000000, "10"}, {60000000, "60"}, {UINT64_MAX, "+Inf"},
};

void metrics_count(struct metrics *metrics, const struct outcome *outcome) {
    int route = 0;
    int status = 0;
    int bucket = 0;
    while (route < ROUTE_COUNT && routes[route] != outcome->route) {
        route++;
    }
    while (status + 1 < METRICS_STATUS_COUNT && statuses[status] != outcome->status) {
        status++;
    }
    while (outcome->microseconds > buckets[bucket].microseconds) {
        bucket++;
    }
    struct route_metrics *counts = &metrics->routes[route];
    counts->by_status[status]++;
    counts->by_duration[bucket]++;
    counts->microseconds += outcome->microseconds;
    counts->body_bytes += outcome->body_bytes;
}

static const char *route_label(int route) {
    return route < ROUTE_COUNT ? routes[route]->path : "other";
}

static void describe(struct buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_value(struct buffer *out, const char *name, const char *help, uint64_t value) {
    describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void write_requests(struct buffer *out, const struct metrics *metrics) {
    const char *name = "puzzled_requests_total";
    describe(out, name, "counter", "Requests that have ended; 499 means before any reply.");
    for (int route = 0; route <= ROUTE_COUNT; route++) {
        for (int status = 0; status < METRICS_STATUS_COUNT; status++) {
            uint64_t count = metrics->routes[route].by_status[status];
            if (count || status == 0) {
                buffer_printf(out, "%s{route=\"%s\",status=\"%d\"} %" PRIu64 "\n", name,
                              route_label(route), statuses[status], count);
            }
        }
    }
    name = "puzzled_response_bytes_total";
    describe(out, name, "counter", "Bytes of the bodies of replies that have ended.");
    for (int route = 0; route <= ROUTE_COUNT; route++) {
        buffer_printf(out, "%s{route=\"%s\"} %" PRIu64 "\n", name, route_label(route),
                      (uint64_t)metrics->routes[route].body_bytes);
    }
}

static void write_durations(struct buffer *out, const struct metrics *metrics) {
    const char *name = "puzzled_request_duration_seconds";
    describe(out, name, "histogram", "From a request's first line to its reply's last byte.");
    for (int route = 0; route <= ROUTE_COUNT; route++) {
        const struct route_metrics *counts = &metrics->routes[route];
        const char *label = route_label(route);
        uint64_t count = 0;
        for (int bucket = 0; bucket < METRICS_BUCKET_COUNT; bucket++) {
            count += counts->by_duration[bucket];
            buffer_printf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, label,
                          buckets[bucket].label, count);
        }
        buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n%s_count{route=\"%s\"} %" PRIu64 "\n", name,
                      label, (double)counts->microseconds / SECOND, name, label, count);
    }
}

static void write_queues(struct buffer *out, struct server *server) {
    struct workers_figures quick = workers_figures(server->quick);
    struct workers_figures full = workers_figures(server->full);
    describe(out, "puzzled_jobs_waiting", "gauge", "Requests that wait for a worker.");
    buffer_printf(out, "puzzled_jobs_waiting{queue=\"quick\"} %zu\n", quick.waiting);
    buffer_printf(out, "puzzled_jobs_waiting{queue=\"full\"} %zu\n", full.waiting);
    describe(out, "puzzled_jobs_running", "gauge", "Requests that a worker is answering.");
    buffer_printf(out, "puzzled_jobs_running{queue=\"quick\"} %zu\n", quick.running);
    buffer_printf(out, "puzzled_jobs_running{queue=\"full\"} %zu\n", full.running);
}

static void write_resident_memory(struct buffer *out) {
    char line[128];
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) {
        return;
    }
    const char *second_field = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    if (second_field) {
        write_value(out, "process_resident_memory_bytes", "Memory that the process has resident.",
                    strtoul(second_field, NULL, 10) * (size_t)getpagesize());
    }
}

void metrics_write(void *context, struct buffer *out) {
    struct server *server = context;
    struct cache_figures cache = cache_figures(server->cache);
    write_requests(out, &server->metrics);
    write_durations(out, &server->metrics);
    write_queues(out, server);
    write_value(out, "puzzled_connections", "Open connections.",
                watchdog_figures(&server->watchdog).connections);
    write_value(out, "puzzled_streams", "Lists that are being streamed.", server->streams);
    write_value(out, "puzzled_cache_hits_total", "Answers that were remembered.",
                cache.hits + ready_hits(server->ready));
    write_value(out, "puzzled_cache_misses_total", "Answers that were worked out.", cache.misses);
    write_value(out, "puzzled_cache_entries", "Answers in the cache.", cache.entries);
    write_value(out, "puzzled_cache_bytes", "Size of the answers in the cache.", cache.bytes);
    write_value(out, "puzzled_memory_used_bytes", "Memory that requests hold.", server->pool.used);
    write_value(out, "puzzled_memory_limit_bytes", "The setting --max-memory.",
                server->settings->max_memory);
    write_resident_memory(out);
}
