#include "server/http/event_threads.h"

#include "server/http/clock.h"
#include "server/http/quirks.h"
#include "server/http/request/callbacks.h"
#include "server/http/response/pacing.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* The library's memory for each connection. It is zeroed after each request, so more would slow
     * small requests. It is also a stream's buffer, so less would slow streams. */
    CONNECTION_BYTES = 64 << 10,
    ACCEPTS_IN_A_ROUND = 16,
    DESCRIPTORS_PER_THREAD = 3, /* its epoll set, the library's, and one for waking it */
    OTHER_DESCRIPTORS = 16,
    LAST_ACCEPT_TIME = SECOND,
};

struct event_thread {
    struct event_loop loop;
    struct event_threads *all;
    unsigned most_connections;
    int events; /* an epoll set */
    bool is_listening;
    struct MHD_Daemon *library;
    pthread_t id;
};

static bool watch(const struct event_thread *thread, int descriptor, uint32_t flags) {
    return epoll_ctl(thread->events, EPOLL_CTL_ADD, descriptor,
                     &(struct epoll_event){EPOLLIN | flags, {.fd = descriptor}}) == 0;
}

/* A new client wakes just one of the threads that listen: the idle one that began first. */
static void set_listening(struct event_thread *thread, bool listens) {
    if (listens && !thread->is_listening) {
        thread->is_listening = watch(thread, thread->all->listener, EPOLLEXCLUSIVE);
    } else if (!listens && thread->is_listening) {
        epoll_ctl(thread->events, EPOLL_CTL_DEL, thread->all->listener, NULL);
        thread->is_listening = false;
    }
}

static void accept_clients(struct event_thread *thread, unsigned room) {
    for (unsigned i = 0; i < room && i < ACCEPTS_IN_A_ROUND; i++) {
        struct sockaddr_storage client;
        socklen_t length = sizeof client;
        int socket =
            accept4(thread->all->listener, (struct sockaddr *)&client, &length, SOCK_NONBLOCK);
        if (socket < 0) {
            /* Where the system is out of descriptors, the listener stays readable. */
            if (errno != EAGAIN) {
                poll(NULL, 0, 1);
            }
            break;
        }
        /* The library closes the socket, even where this fails. */
        MHD_add_connection(thread->library, socket, (struct sockaddr *)&client, length);
    }
    set_listening(thread, false); /* so that the next client goes to another thread */
}

static int milliseconds_to_wait(const struct event_thread *thread) {
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    if (pacing_has_line()) {
        return 0;
    }
    return MHD_get_timeout(thread->library, &milliseconds) ? (int)milliseconds : -1;
}

static void run_round(struct event_thread *thread) {
    unsigned room =
        thread->most_connections -
        MHD_get_daemon_info(thread->library, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections;
    set_listening(thread, room > 0 && thread->all->stage == EVENTS_ACCEPTING);
    struct epoll_event events[3]; /* the listener, the library and a wake */
    int count = epoll_wait(thread->events, events, 3, milliseconds_to_wait(thread));
    for (int i = 0; i < count; i++) {
        if (events[i].data.fd == thread->all->listener) {
            accept_clients(thread, room);
        }
    }
    pacing_begin_round();
    MHD_run(thread->library);
}

static void *serve(void *context) {
    struct event_thread *thread = context;
    while (thread->all->stage != EVENTS_ENDING) {
        run_round(thread);
    }
    MHD_stop_daemon(thread->library);
    return NULL;
}

static struct MHD_Daemon *open_library(struct event_thread *thread) {
    struct server *server = thread->loop.server;
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, //
                            0, NULL, NULL, callback_request, server,                             //
                            MHD_OPTION_NOTIFY_CONNECTION, callback_connection, &thread->loop,    //
                            MHD_OPTION_URI_LOG_CALLBACK, callback_target, server,                //
                            MHD_OPTION_NOTIFY_COMPLETED, callback_completed, server,             //
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,        //
                            MHD_OPTION_CONNECTION_LIMIT, thread->most_connections,               //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIBRARY_TIMEOUT_SECONDS,    //
                            MHD_OPTION_END);
}

static void close_descriptors(const struct event_thread *thread) {
    close(thread->loop.wake);
    close(thread->events);
}

static bool start_thread(struct event_thread *thread) {
    thread->loop.wake = eventfd(0, EFD_NONBLOCK);
    thread->events = epoll_create1(0);
    thread->library = open_library(thread);
    /* Under EPOLLET each write wakes the thread, and nobody need read. */
    bool is_started =
        thread->library && watch(thread, thread->loop.wake, EPOLLET) &&
        watch(thread, MHD_get_daemon_info(thread->library, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
              0) &&
        pthread_create(&thread->id, NULL, serve, thread) == 0;
    if (!is_started) {
        MHD_stop_daemon(thread->library);
        close_descriptors(thread);
    }
    return is_started;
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
        *thread = (struct event_thread){
            .loop.server = server,
            .all = threads,
            .most_connections = (unsigned)((connections + threads->count) / wanted),
        };
        if (!start_thread(thread)) {
            return false;
        }
    }
    return threads->threads != NULL;
}

void event_threads_refuse_clients(struct event_threads *threads) {
    uint64_t deadline = clock_now() + LAST_ACCEPT_TIME;
    while (poll(&(struct pollfd){threads->listener, POLLIN, 0}, 1, 0) > 0 &&
           clock_now() < deadline) {
        poll(NULL, 0, 1);
    }
    threads->stage = EVENTS_REFUSING;
    shutdown(threads->listener, SHUT_RDWR);
}

void event_threads_stop(struct event_threads *threads) {
    threads->stage = EVENTS_ENDING;
    for (size_t i = 0; i < threads->count; i++) {
        eventfd_write(threads->threads[i].loop.wake, 1);
        pthread_join(threads->threads[i].id, NULL);
        close_descriptors(&threads->threads[i]);
    }
    free(threads->threads);
    close(threads->listener);
}
