#include "server/http/monitor/request_counts.h"

#include "server/http/clock.h"
#include "server/http/monitor/prometheus.h"

#include <stdlib.h>

enum { STATUS_COUNT = 11, BUCKET_COUNT = 9 };

static const int statuses[STATUS_COUNT] = {
    200, 204, 304, 400, 404, 405, 413, 414, 422, 503, STATUS_CLIENT_LEFT};

static const struct {
    uint64_t microseconds;
    const char *label;
} buckets[BUCKET_COUNT] = {
    {1000, "0.001"}, {5000, "0.005"},  {25000, "0.025"}, {100000, "0.1"},      {500000, "0.5"},
    {2000000, "2"},  {10000000, "10"}, {60000000, "60"}, {UINT64_MAX, "+Inf"},
};

/* There is one for each route, and a last for requests without a route. */
struct request_counts {
    _Atomic uint64_t by_status[STATUS_COUNT];
    _Atomic uint64_t by_duration[BUCKET_COUNT];
    _Atomic uint64_t microseconds, body_bytes;
};

struct request_counts *request_counts_new(void) {
    return calloc((size_t)route_count + 1, sizeof(struct request_counts));
}

void request_counts_add(struct request_counts *counts, const struct outcome *outcome) {
    int route = 0;
    int status = 0;
    int bucket = 0;
    while (route < route_count && routes[route] != outcome->route) {
        route++;
    }
    while (status + 1 < STATUS_COUNT && statuses[status] != outcome->status) {
        status++;
    }
    while (outcome->microseconds > buckets[bucket].microseconds) {
        bucket++;
    }
    counts[route].by_status[status]++;
    counts[route].by_duration[bucket]++;
    counts[route].microseconds += outcome->microseconds;
    counts[route].body_bytes += outcome->body_bytes;
}

static const char *route_label(int route) {
    return route < route_count ? routes[route]->path : "other";
}

static void write_requests(struct buffer *out, const struct request_counts *counts) {
    const char *name = "puzzled_requests_total";
    prometheus_describe(out, name, "counter",
                        "Requests that have ended; 499 means before any reply.");
    for (int route = 0; route <= route_count; route++) {
        for (int status = 0; status < STATUS_COUNT; status++) {
            uint64_t count = counts[route].by_status[status];
            if (count || status == 0) {
                buffer_printf(out, "%s{route=\"%s\",status=\"%d\"} %" PRIu64 "\n", name,
                              route_label(route), statuses[status], count);
            }
        }
    }
    name = "puzzled_response_bytes_total";
    prometheus_describe(out, name, "counter", "Bytes of the bodies of replies that have ended.");
    for (int route = 0; route <= route_count; route++) {
        buffer_printf(out, "%s{route=\"%s\"} %" PRIu64 "\n", name, route_label(route),
                      (uint64_t)counts[route].body_bytes);
    }
}

static void write_durations(struct buffer *out, const struct request_counts *counts) {
    const char *name = "puzzled_request_duration_seconds";
    prometheus_describe(out, name, "histogram",
                        "From a request's first line to its reply's last byte.");
    for (int route = 0; route <= route_count; route++) {
        const char *label = route_label(route);
        uint64_t count = 0;
        for (int bucket = 0; bucket < BUCKET_COUNT; bucket++) {
            count += counts[route].by_duration[bucket];
            buffer_printf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, label,
                          buckets[bucket].label, count);
        }
        buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n%s_count{route=\"%s\"} %" PRIu64 "\n", name,
                      label, (double)counts[route].microseconds / SECOND, name, label, count);
    }
}

void request_counts_write(const struct request_counts *counts, struct buffer *out) {
    write_requests(out, counts);
    write_durations(out, counts);
}
