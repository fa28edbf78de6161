/* Counts requests, and writes Prometheus text. Labels come from fixed tables, never from users. */
#pragma once

#include "server/http/outcome.h"

enum { METRICS_STATUS_COUNT = 11, METRICS_BUCKET_COUNT = 9 };

struct route_metrics {
    _Atomic uint64_t by_status[METRICS_STATUS_COUNT];
    _Atomic uint64_t by_duration[METRICS_BUCKET_COUNT];
    _Atomic uint64_t microseconds, body_bytes;
};

struct metrics {
    struct route_metrics routes[ROUTE_COUNT + 1]; /* the last is for requests without a route */
};

void metrics_count(struct metrics *metrics, const struct outcome *outcome);

/* `context` is the struct server. */
void metrics_write(void *context, struct buffer *out);
