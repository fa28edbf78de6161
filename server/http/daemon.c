#include "server/http/daemon.h"

#include "server/api/priority.h"
#include "server/api/scheduler.h"
#include "server/api/table_families.h"
#include "server/http/clock.h"
#include "server/http/heap.h"
#include "server/http/monitor/log_writer.h"
#include "server/http/monitor/metrics.h"
#include "server/http/response/etag.h"
#include "server/http/response/response.h"
#include "solver/pegs/games/count_cache.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    PATROL_MILLISECONDS = 25,
    TRIM_TIME = 250 * MILLISECOND,
    DRAIN_CHECK_MILLISECONDS = 50,
    DRAIN_TIME = 10 * SECOND,
    RESERVED_SHARE = 16, /* --max-memory divided by this is kept for small requests */
};

static void lower_build_priority(void) {
    priority_lower(gettid(), NICENESS_LONG);
}

static void wake_for_tables(void *waiting_room) {
    waiting_wake_for_tables(waiting_room);
}

static struct service service_of(struct server *server, const struct settings *settings) {
    struct tables_settings tables = {
        .families = table_families,
        .most_bytes = settings->tables,
        .threads = (int)settings->threads,
        .on_build_start = lower_build_priority,
        .on_build_end = wake_for_tables,
        .context = &server->waiting_room,
    };
    return (struct service){
        .max_response = settings->max_response,
        .max_positions = settings->max_positions,
        .max_memory = settings->max_memory,
        .threads = (int)settings->threads,
        .pool = &server->pool,
        .write_metrics = metrics_write,
        .context = server,
        .tables = tables_new(&tables),
        .prefix = settings->prefix,
    };
}

static bool open_server(struct server *server, const struct settings *settings) {
    *server = (struct server){
        .settings = settings,
        .service = service_of(server, settings),
        .pool = {.limit = settings->max_memory - settings->max_memory / RESERVED_SHARE},
        .cache = cache_new(settings->cache),
        .request_counts = request_counts_new(),
        .memory_statistics = open("/proc/self/statm", O_RDONLY),
        .etag_seed = etag_seed(settings),
        .last_resort = response_last_resort(settings),
    };
    server->service.game_counts = pegs_count_cache_new(&server->pool);
    coalescer_init(&server->coalescer);
    waiting_room_init(&server->waiting_room);
    watchdog_init(&server->watchdog);
    return server->service.tables && server->service.game_counts && server->cache &&
           server->request_counts && server->last_resort && (settings->quiet || log_writer_start());
}

static void close_server(struct server *server) {
    log_writer_stop();
    scheduler_drain();
    tables_free(server->service.tables);
    pegs_count_cache_free(server->service.game_counts);
    cache_free(server->cache);
    free(server->request_counts);
    if (server->memory_statistics >= 0) {
        close(server->memory_statistics);
    }
    if (server->last_resort) {
        MHD_destroy_response(server->last_resort);
    }
}

bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why) {
    heap_configure((int)settings->threads);
    scheduler_configure(settings->threads);
    int listener = socket_listen(settings, daemon->address, why);
    if (listener < 0) {
        return false;
    }
    daemon->event_threads = (struct event_threads){.listener = listener};
    if (!open_server(&daemon->server, settings) ||
        !event_threads_start(&daemon->event_threads, &daemon->server)) {
        event_threads_stop(&daemon->event_threads);
        close_server(&daemon->server);
        return complain(why, "Cannot start: the system refused memory, threads or descriptors.");
    }
    return true;
}

void daemon_serve(struct daemon *daemon, int stop) {
    struct server *server = &daemon->server;
    uint64_t next_trim = 0;
    while (poll(&(struct pollfd){stop, POLLIN, 0}, 1, PATROL_MILLISECONDS) <= 0) {
        watchdog_patrol(&server->watchdog, clock_now());
        coalescer_patrol(&server->coalescer);
        waiting_patrol(&server->waiting_room);
        scheduler_patrol();
        if (clock_now() >= next_trim) {
            heap_return_freed_memory();
            next_trim = clock_now() + TRIM_TIME;
        }
    }
}

void daemon_stop(struct daemon *daemon) {
    struct server *server = &daemon->server;
    uint64_t deadline = clock_now() + DRAIN_TIME;
    server->stopping = true;
    event_threads_refuse_clients(&daemon->event_threads);
    /* After these no connection is suspended, which the library could not survive stopping with. */
    waiting_room_close(&server->waiting_room);
    scheduler_drain();
    tables_stop(server->service.tables);
    do {
        poll(NULL, 0, DRAIN_CHECK_MILLISECONDS); /* first, for requests that are on their way */
    } while (watchdog_sees_a_request(&server->watchdog) && clock_now() < deadline);
    event_threads_stop(&daemon->event_threads);
    close_server(server);
}
