/* This thread accepts the connections itself and hands them to libmicrohttpd's event threads,
 * which spreads them evenly and makes refusing new ones a plain close(). Between connections it
 * does the rounds that no event prompts. */
#include "server/http/daemon.h"

#include "server/api/assets.h"
#include "server/http/clock.h"
#include "server/http/exchange.h"
#include "server/http/hash.h"
#include "server/http/response.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <poll.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* Zeroed after each request, and a stream's buffer: more slows the one, less the other. */
    CONNECTION_BYTES = 64 << 10,
    /* Without a read or a write. Only the slowest readers get here: the watchdog ends idleness. */
    STALL_SECONDS = 600,
    PATROL_MILLISECONDS = 50,
    TRIM_TIME = 250 * MILLISECOND,
    DRAIN_TIME = 10 * SECOND,
    RESERVED_SHARE = 16, /* small requests keep one such part of --max-memory to themselves */
    QUICK_QUEUE = 256,
    QUICK_NICENESS = 2,
    FULL_QUEUE = 16,
    FULL_NICENESS = 5,
    THREADS_PER_FULL_WORKER = 4, /* a full search runs on many threads by itself */
};

/* Replicas of one build with the same limits give the same bytes, and so the same ETags. */
static uint64_t etag_seed(const struct settings *settings) {
    char identity[128];
    snprintf(identity, sizeof identity, "%s %" PRIu64 " %" PRIu64, puzzled_source_digest,
             settings->max_positions, settings->max_response);
    return hash_text(0, text_of(identity));
}

static bool open_server(struct server *server, const struct settings *settings) {
    size_t threads = settings->threads;
    bool keeps_ready = settings->cache / 4 >= READY_BYTES;
    *server = (struct server){
        .settings = settings,
        .service = {settings->max_response, settings->max_positions, settings->max_memory,
                    (int)threads, &server->pool, metrics_write, server, NULL},
        .pool = {.limit = settings->max_memory - settings->max_memory / RESERVED_SHARE},
        .cache = cache_new(settings->cache - (keeps_ready ? READY_BYTES : 0)),
        .ready = keeps_ready ? ready_new() : NULL,
        .quick = workers_start(threads, QUICK_QUEUE, QUICK_NICENESS),
        .full =
            workers_start((threads - 1) / THREADS_PER_FULL_WORKER + 1, FULL_QUEUE, FULL_NICENESS),
        .etag_seed = etag_seed(settings),
        .last_resort = response_last_resort(settings),
    };
    watchdog_init(&server->watchdog);
    return server->cache && server->quick && server->full && server->last_resort;
}

static void close_server(struct server *server) {
    workers_free(server->quick);
    workers_free(server->full);
    cache_free(server->cache);
    ready_free(server->ready);
    if (server->last_resort) {
        MHD_destroy_response(server->last_resort);
    }
}

static struct MHD_Daemon *start_library(struct server *server) {
    unsigned threads = (unsigned)server->settings->threads;
    /* The library splits its limit among the threads; ours is on descriptors, and comes first. */
    unsigned no_limit = (unsigned)(2 * server->settings->max_connections) * threads;
    return MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET |
                                MHD_ALLOW_SUSPEND_RESUME,
                            0, NULL, NULL, exchange_on_request, server,                   //
                            MHD_OPTION_NOTIFY_CONNECTION, exchange_on_connection, server, //
                            MHD_OPTION_URI_LOG_CALLBACK, exchange_on_target, server,      //
                            MHD_OPTION_NOTIFY_COMPLETED, exchange_on_completed, server,   //
                            MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0,       //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES, //
                            MHD_OPTION_CONNECTION_LIMIT, no_limit,                        //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)STALL_SECONDS,       //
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

bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why) {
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
    workers_sweep(server->quick);
    workers_sweep(server->full);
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
    workers_stop(server->full);
    workers_stop(server->quick);
    do {
        poll(NULL, 0, PATROL_MILLISECONDS); /* first, for requests that are already on their way */
    } while (watchdog_figures(&server->watchdog).busy && clock_now() < deadline);
    MHD_stop_daemon(daemon->library);
    close_server(server);
}
