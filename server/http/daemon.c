#include "server/http/daemon.h"

#include "server/api/batch/queue.h"
#include "server/api/priority.h"
#include "server/api/table_families.h"
#include "server/http/clock.h"
#include "server/http/heap.h"
#include "server/http/monitor/log_writer.h"
#include "server/http/monitor/metrics.h"
#include "server/http/patrol.h"
#include "server/http/response/etag.h"
#include "server/http/response/response.h"
#include "solver/pegs/games/count_cache.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    DRAIN_CHECK_MILLISECONDS = 50,
    DRAIN_TIME = 10 * SECOND,
    RESERVED_SHARE = 16, /* --max-memory divided by this is kept for small requests */
};

static void lower_build_priority(void) {
    priority_lower(NICENESS_LONG);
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
        .scheduler = scheduler_start(settings->threads),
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
           server->scheduler && server->request_counts && server->last_resort &&
           (settings->quiet || log_writer_start());
}

static void close_server(struct server *server) {
    log_writer_stop();
    scheduler_free(server->scheduler);
    row_queues_drain();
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

static bool start_threads(struct daemon *daemon) {
    if (!event_threads_start(&daemon->event_threads, &daemon->server)) {
        return false;
    }
    if (!patrol_start(&daemon->patrol, &daemon->server)) {
        event_threads_stop(&daemon->event_threads);
        return false;
    }
    return true;
}

/* Lets the process open so many descriptors, or as many as the system allows. */
static void limit_descriptors(rlim_t most) {
    struct rlimit descriptors;
    if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur = most < descriptors.rlim_max ? most : descriptors.rlim_max;
        setrlimit(RLIMIT_NOFILE, &descriptors);
    }
}

/* With no more descriptors than that, accept() fails at the limit and further clients wait. */
static void limit_connections(int listener, const struct settings *settings) {
    int first_free = dup(listener);
    if (first_free >= 0 && close(first_free) == 0) {
        limit_descriptors((rlim_t)first_free + settings->max_connections);
    }
}

bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why) {
    heap_configure((int)settings->threads);
    limit_descriptors(RLIM_INFINITY); /* each event thread takes two */
    int listener = socket_listen(settings, daemon->address, why);
    if (listener < 0) {
        return false;
    }
    bool can_accept = acceptor_open(&daemon->acceptor, listener, &daemon->event_threads);
    if (!open_server(&daemon->server, settings) || !can_accept || !start_threads(daemon)) {
        acceptor_close(&daemon->acceptor);
        close_server(&daemon->server);
        return complain(why, "Cannot start: the system refused memory, threads or descriptors.");
    }
    limit_connections(listener, settings);
    return true;
}

void daemon_serve(struct daemon *daemon, int stop) {
    acceptor_run(&daemon->acceptor, stop);
}

static bool has_requests(struct daemon *daemon) {
    return !event_threads_have_started_all(&daemon->event_threads) ||
           watchdog_sees_a_request(&daemon->server.watchdog);
}

void daemon_stop(struct daemon *daemon) {
    struct server *server = &daemon->server;
    uint64_t deadline = clock_now() + DRAIN_TIME;
    server->stopping = true;
    acceptor_flush(&daemon->acceptor);
    acceptor_close(&daemon->acceptor);
    pthread_join(daemon->patrol, NULL);
    /* After this no connection is suspended, which the library could not survive stopping with. */
    waiting_room_close(&server->waiting_room);
    scheduler_stop(server->scheduler);
    tables_stop(server->service.tables);
    do {
        poll(NULL, 0, DRAIN_CHECK_MILLISECONDS); /* first, for requests that are on their way */
    } while (has_requests(daemon) && clock_now() < deadline);
    event_threads_stop(&daemon->event_threads);
    close_server(server);
}
