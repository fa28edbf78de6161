#include "server/http/monitor/metrics.h"

#include "server/api/scheduler.h"
#include "server/http/monitor/log_writer.h"
#include "server/http/monitor/prometheus.h"
#include "server/http/server.h"
#include "solver/tables.h"

#include <stdlib.h>
#include <unistd.h>

static void write_queues(struct buffer *out) {
    struct queue_figures queues[QUEUE_COUNT];
    prometheus_describe(out, "puzzled_jobs_waiting", "gauge", "Jobs that wait for a thread.");
    for (enum queue queue = 0; queue < QUEUE_COUNT; queue++) {
        queues[queue] = scheduler_figures(queue);
        buffer_printf(out, "puzzled_jobs_waiting{queue=\"%s\"} %zu\n", queues[queue].name,
                      queues[queue].waiting);
    }
    prometheus_describe(out, "puzzled_jobs_running", "gauge", "Jobs that have a thread.");
    for (enum queue queue = 0; queue < QUEUE_COUNT; queue++) {
        buffer_printf(out, "puzzled_jobs_running{queue=\"%s\"} %zu\n", queues[queue].name,
                      queues[queue].running);
    }
}

static void write_cache(struct buffer *out, struct server *server) {
    struct cache_figures cache = cache_figures(server->cache);
    prometheus_value(out, "puzzled_cache_hits_total", "Answers that were remembered.", cache.hits);
    prometheus_value(out, "puzzled_cache_misses_total", "Answers that were worked out.",
                     cache.misses);
    prometheus_value(out, "puzzled_cache_entries", "Answers in the cache.", cache.entries);
    prometheus_value(out, "puzzled_cache_bytes", "Size of the answers in the cache.", cache.bytes);
    prometheus_value(out, "puzzled_coalesced_total",
                     "Times that a request waited for an identical one.",
                     server->coalescer.followed);
}

static void write_tables(struct buffer *out, struct server *server) {
    struct tables_usage tables = tables_usage(server->service.tables);
    prometheus_value(out, "puzzled_tables_built", "Shared tables that are built.", tables.ready);
    prometheus_value(out, "puzzled_tables_building", "Shared tables that are being built.",
                     tables.building);
    prometheus_value(out, "puzzled_tables_waiting_requests", "Requests that wait for a table.",
                     waiting_count(&server->waiting_room, WAIT_FOR_TABLE));
    prometheus_value(out, "puzzled_tables_failed_builds_total", "Builds of tables that failed.",
                     tables.failed_builds);
    prometheus_value(out, "puzzled_tables_bytes", "Size of the tables, built or being built.",
                     tables.bytes);
    prometheus_value(out, "puzzled_tables_limit_bytes", "The setting --tables.",
                     server->settings->tables);
}

static void write_memory(struct buffer *out, const struct server *server) {
    prometheus_value(out, "puzzled_memory_used_bytes", "Memory that requests hold.",
                     server->pool.used);
    prometheus_value(out, "puzzled_memory_limit_bytes", "The setting --max-memory.",
                     server->settings->max_memory);
    char pages[128] = "";
    bool is_read = pread(server->memory_statistics, pages, sizeof pages - 1, 0) > 0;
    const char *second_field = is_read ? strchr(pages, ' ') : NULL;
    if (second_field) {
        prometheus_value(out, "process_resident_memory_bytes",
                         "Memory that the process has resident.",
                         strtoul(second_field, NULL, 10) * (size_t)getpagesize());
    }
}

void metrics_write(void *context, struct buffer *out) {
    struct server *server = context;
    request_counts_write(server->request_counts, out);
    write_queues(out);
    prometheus_value(out, "puzzled_connections", "Open connections.", server->watchdog.connections);
    prometheus_value(out, "puzzled_streams", "Lists that are being streamed.", server->streams);
    prometheus_value(out, "puzzled_log_dropped_lines_total",
                     "Lines of the log that standard error did not take.",
                     log_writer_dropped_lines());
    write_cache(out, server);
    write_tables(out, server);
    write_memory(out, server);
}
