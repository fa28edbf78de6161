#include "server/http/event_threads.h"

#include "server/http/clock.h"
#include "server/http/quirks.h"
#include "server/http/request/callbacks.h"
#include "server/http/response/pacing.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* The library's memory for each connection. It is zeroed after each request, so more would slow
     * small requests. It is also a stream's buffer, so less would slow streams. */
    CONNECTION_BYTES = 64 << 10,
    DESCRIPTORS_PER_THREAD = 3, /* the listener, an epoll set, and one for waking it */
    OTHER_DESCRIPTORS = 16,
    LAST_ACCEPT_TIME = SECOND,
};

struct event_thread {
    struct event_loop loop;
    struct event_threads *all;
    struct MHD_Daemon *library;
    pthread_t id;
};

static void wait_for_events(const struct event_thread *thread) {
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    bool has_timeout = MHD_get_timeout(thread->library, &milliseconds);
    if (has_timeout && milliseconds == 0) {
        return;
    }
    int sockets = MHD_get_daemon_info(thread->library, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd events[] = {{thread->loop.wake, POLLIN, 0}, {sockets, POLLIN, 0}};
    if (poll(events, 2, has_timeout ? (int)milliseconds : -1) > 0 && events[0].revents) {
        eventfd_read(thread->loop.wake, &(eventfd_t){0});
    }
}

static void run_stage(struct event_thread *thread, enum event_stage stage) {
    for (;;) {
        thread->loop.has_closed_connection = false;
        pacing_begin_round();
        MHD_run(thread->library);
        if (thread->all->stage != stage) {
            return;
        }
        /* At its limit of connections, the library listens again only in the round after a close.
         */
        if (!pacing_has_line() && !thread->loop.has_closed_connection) {
            wait_for_events(thread);
        }
    }
}

static void *serve(void *context) {
    struct event_thread *thread = context;
    run_stage(thread, EVENTS_ACCEPTING);
    close(MHD_quiesce_daemon(thread->library));
    run_stage(thread, EVENTS_REFUSING);
    MHD_stop_daemon(thread->library);
    return NULL;
}

static struct MHD_Daemon *open_library(struct event_loop *loop, int listener,
                                       unsigned connections) {
    int own_listener = dup(listener);
    if (own_listener < 0) {
        return NULL;
    }
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,          //
                            callback_request, loop->server,                                   //
                            MHD_OPTION_LISTEN_SOCKET, own_listener,                           //
                            MHD_OPTION_NOTIFY_CONNECTION, callback_connection, loop,          //
                            MHD_OPTION_URI_LOG_CALLBACK, callback_target, loop->server,       //
                            MHD_OPTION_NOTIFY_COMPLETED, callback_completed, loop->server,    //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,     //
                            MHD_OPTION_CONNECTION_LIMIT, connections,                         //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIBRARY_TIMEOUT_SECONDS, //
                            MHD_OPTION_END);
}

/* Lets the process open all the descriptors that it may, and returns the connections that fit. */
static uint64_t make_room_for_connections(const struct settings *settings) {
    struct rlimit descriptors = {0};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    uint64_t others = DESCRIPTORS_PER_THREAD * settings->threads + OTHER_DESCRIPTORS;
    uint64_t room = descriptors.rlim_max > others ? descriptors.rlim_max - others : 0;
    return room < settings->max_connections ? room : settings->max_connections;
}

bool event_threads_start(struct event_threads *threads, struct server *server) {
    uint64_t connections = make_room_for_connections(server->settings);
    size_t wanted = server->settings->threads;
    wanted = connections < wanted ? connections : wanted;
    threads->threads = wanted ? calloc(wanted, sizeof *threads->threads) : NULL;
    for (; threads->threads && threads->count < wanted; threads->count++) {
        struct event_thread *thread = &threads->threads[threads->count];
        unsigned share = (unsigned)((connections + threads->count) / wanted);
        *thread = (struct event_thread){{server, .wake = eventfd(0, EFD_NONBLOCK)}, .all = threads};
        thread->library = open_library(&thread->loop, threads->listener, share);
        if (thread->loop.wake < 0 || !thread->library ||
            pthread_create(&thread->id, NULL, serve, thread) != 0) {
            MHD_stop_daemon(thread->library);
            close(thread->loop.wake);
            return false;
        }
    }
    return threads->threads != NULL;
}

static void enter_stage(struct event_threads *threads, enum event_stage stage) {
    threads->stage = stage;
    for (size_t i = 0; i < threads->count; i++) {
        eventfd_write(threads->threads[i].loop.wake, 1);
    }
}

void event_threads_refuse_clients(struct event_threads *threads) {
    uint64_t deadline = clock_now() + LAST_ACCEPT_TIME;
    while (poll(&(struct pollfd){threads->listener, POLLIN, 0}, 1, 0) > 0 &&
           clock_now() < deadline) {
        poll(NULL, 0, 1);
    }
    enter_stage(threads, EVENTS_REFUSING);
    shutdown(threads->listener, SHUT_RDWR);
}

void event_threads_stop(struct event_threads *threads) {
    enter_stage(threads, EVENTS_ENDING);
    for (size_t i = 0; i < threads->count; i++) {
        pthread_join(threads->threads[i].id, NULL);
        close(threads->threads[i].loop.wake);
    }
    free(threads->threads);
    close(threads->listener);
}
