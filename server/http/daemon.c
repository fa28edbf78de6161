/* This thread accepts the connections itself and hands them to libmicrohttpd's event threads,
 * which spreads them evenly and makes refusing new ones a plain close(). Between connections it
 * enforces the deadlines, looks for clients that have left, and ends trial runs. */
#include "server/http/daemon.h"

#include "server/api/batch/queue.h"
#include "server/api/priority.h"
#include "server/api/table_families.h"
#include "server/http/clock.h"
#include "server/http/monitor/log_writer.h"
#include "server/http/monitor/metrics.h"
#include "server/http/quirks.h"
#include "server/http/request/callbacks.h"
#include "server/http/response/etag.h"
#include "server/http/response/response.h"
#include "solver/pegs/games/count_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* The library's memory for each connection. It is zeroed after each request, so more would slow
     * small requests. It is also a stream's buffer, so less would slow streams. */
    CONNECTION_BYTES = 64 << 10,
    PATROL_MILLISECONDS = 25,
    DRAIN_CHECK_MILLISECONDS = 50,
    TRIM_TIME = 250 * MILLISECOND,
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
    struct tables_settings tables = {table_families, settings->tables, (int)settings->threads,
                                     wake_for_tables, &server->waiting_room, lower_build_priority};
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

static struct MHD_Daemon *start_library(struct server *server) {
    unsigned threads = (unsigned)server->settings->threads;
    unsigned no_limit =
        quirk_unreachable_connection_limit((unsigned)server->settings->max_connections, threads);
    return MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET |
                                MHD_ALLOW_SUSPEND_RESUME,
                            0, NULL, NULL, callback_request, server,                          //
                            MHD_OPTION_NOTIFY_CONNECTION, callback_connection, server,        //
                            MHD_OPTION_URI_LOG_CALLBACK, callback_target, server,             //
                            MHD_OPTION_NOTIFY_COMPLETED, callback_completed, server,          //
                            MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0,           //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,     //
                            MHD_OPTION_CONNECTION_LIMIT, no_limit,                            //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIBRARY_TIMEOUT_SECONDS, //
                            MHD_OPTION_END);
}

/* With no more descriptors than that, accept() fails at the limit and further clients wait. */
static void limit_connections(const struct daemon *daemon) {
    int first_free = dup(daemon->listener);
    struct rlimit descriptors;
    if (first_free >= 0 && close(first_free) == 0 && getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        rlim_t wanted = (rlim_t)first_free + daemon->server.settings->max_connections;
        descriptors.rlim_cur = wanted < descriptors.rlim_max ? wanted : descriptors.rlim_max;
        setrlimit(RLIMIT_NOFILE, &descriptors);
    }
}

/* Each of glibc's arenas keeps up to a megabyte that trimming does not return. The lanes have
 * several threads for each core, which seldom run at once and so can share arenas. */
static void limit_arenas(const struct settings *settings) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 4 * (int)settings->threads);
#else
    (void)settings;
#endif
}

bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why) {
    limit_arenas(settings);
    daemon->listener = socket_listen(settings, daemon->address, why);
    if (daemon->listener < 0) {
        return false;
    }
    daemon->library =
        open_server(&daemon->server, settings) ? start_library(&daemon->server) : NULL;
    if (!daemon->library) {
        close(daemon->listener);
        close_server(&daemon->server);
        return complain(why, "Cannot start: the system refused memory, threads or descriptors.");
    }
    limit_connections(daemon);
    return true;
}

/* False if there is no room for another now. */
static bool accept_connection(struct daemon *daemon) {
    struct sockaddr_storage client;
    socklen_t length = sizeof client;
    int socket = accept4(daemon->listener, (struct sockaddr *)&client, &length, SOCK_NONBLOCK);
    if (socket < 0) {
        return errno == EAGAIN || errno == ECONNABORTED;
    }
    /* The library closes the socket, even where this fails. */
    MHD_add_connection(daemon->library, socket, (struct sockaddr *)&client, length);
    return true;
}

static void patrol(struct server *server) {
    watchdog_patrol(&server->watchdog, clock_now());
    waiting_patrol(&server->waiting_room, clock_now());
    scheduler_patrol(server->scheduler, clock_now());
}

/* glibc keeps freed blocks resident, where they would count twice once others take their share of
 * --max-memory. */
static void return_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void daemon_serve(struct daemon *daemon, int stop) {
    struct pollfd events[] = {{stop, POLLIN, 0}, {daemon->listener, POLLIN, 0}};
    uint64_t next_patrol = 0;
    uint64_t next_trim = 0;
    bool has_room = true;
    while (!events[0].revents) {
        poll(events, has_room ? 2 : 1, PATROL_MILLISECONDS);
        has_room = !events[1].revents || accept_connection(daemon);
        if (clock_now() >= next_patrol) {
            patrol(&daemon->server);
            next_patrol = clock_now() + PATROL_MILLISECONDS * MILLISECOND / 2;
        }
        if (clock_now() >= next_trim) {
            return_freed_memory();
            next_trim = clock_now() + TRIM_TIME;
        }
    }
}

void daemon_stop(struct daemon *daemon) {
    struct server *server = &daemon->server;
    uint64_t deadline = clock_now() + DRAIN_TIME;
    server->stopping = true;
    /* Closing would reset the clients that have connected already and wait to be accepted. */
    struct pollfd waiting = {daemon->listener, POLLIN, 0};
    for (int i = 0; i < SOMAXCONN && poll(&waiting, 1, 0) > 0 && accept_connection(daemon);) {
        i++;
    }
    close(daemon->listener);
    /* After this no connection is suspended, which the library could not survive stopping with. */
    waiting_room_close(&server->waiting_room);
    scheduler_stop(server->scheduler);
    tables_stop(server->service.tables);
    do {
        poll(NULL, 0, DRAIN_CHECK_MILLISECONDS); /* first, for requests that are on their way */
    } while (watchdog_figures(&server->watchdog).busy && clock_now() < deadline);
    MHD_stop_daemon(daemon->library);
    close_server(server);
}
