#include "server/http/event_threads.h"

#include "server/http/clock.h"
#include "server/http/quirks.h"
#include "server/http/server.h"

#include <unistd.h>

enum {
    /* The library's memory for each connection. It is zeroed after each request, so more would slow
     * small requests. It is also a stream's buffer, so less would slow streams. */
    CONNECTION_BYTES = 64 << 10,
};

static struct MHD_Daemon *start_library(struct event_group *group) {
    struct server *server = group->server;
    unsigned threads = (unsigned)server->settings->threads;
    unsigned no_limit =
        quirk_unreachable_connection_limit((unsigned)server->settings->max_connections, threads);
    return MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET |
                                MHD_ALLOW_SUSPEND_RESUME,
                            0, NULL, NULL, callback_request, server,                          //
                            MHD_OPTION_NOTIFY_CONNECTION, callback_connection, group,         //
                            MHD_OPTION_URI_LOG_CALLBACK, callback_target, server,             //
                            MHD_OPTION_NOTIFY_COMPLETED, callback_completed, server,          //
                            MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0,           //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,     //
                            MHD_OPTION_CONNECTION_LIMIT, no_limit,                            //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIBRARY_TIMEOUT_SECONDS, //
                            MHD_OPTION_END);
}

bool event_threads_start(struct event_threads *threads, struct server *server) {
    *threads = (struct event_threads){.main_group = {server, .backlog = &threads->backlog},
                                      .overflow_group = {server, .backlog = NULL}};
    threads->main = start_library(&threads->main_group);
    threads->overflow = threads->main ? start_library(&threads->overflow_group) : NULL;
    if (threads->main && !threads->overflow) {
        MHD_stop_daemon(threads->main);
    }
    return threads->overflow != NULL;
}

void event_threads_add(struct event_threads *threads, int socket, bool is_silent) {
    struct sockaddr_storage client;
    socklen_t length = sizeof client;
    if (getpeername(socket, (struct sockaddr *)&client, &length) != 0) {
        close(socket); /* the client has reset it */
        return;
    }
    bool is_for_main = !is_silent && backlog_admit(&threads->backlog, clock_now());
    /* The library closes the socket, even where this fails. */
    threads->added += MHD_add_connection(is_for_main ? threads->main : threads->overflow, socket,
                                         (struct sockaddr *)&client, length) == MHD_YES;
}

bool event_threads_have_started_all(const struct event_threads *threads) {
    return threads->main_group.started + threads->overflow_group.started >= threads->added;
}

void event_threads_stop(struct event_threads *threads) {
    MHD_stop_daemon(threads->main);
    MHD_stop_daemon(threads->overflow);
}
