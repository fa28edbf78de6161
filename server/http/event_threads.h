/* The threads that accept connections, read requests, answer the small ones and send the replies.
 *
 * Each has a share of the connections, and a libmicrohttpd daemon of its own, which it runs one
 * round at a time. The library's own threads would all wake for each new client, and can abort the
 * process when they are told to stop accepting (MHD_quiesce_daemon races with them). */
#pragma once

#include "server/http/server.h"

struct event_threads {
    int listener;
    _Atomic enum event_stage { EVENTS_ACCEPTING, EVENTS_REFUSING, EVENTS_ENDING } stage;
    size_t count;
    struct event_thread *threads;
};

/* Set `listener`, which they take over, and leave the rest zero. False if the system refuses the
 * threads or their descriptors. Stop them even then. */
bool event_threads_start(struct event_threads *threads, struct server *server);

/* Takes up the clients that have connected so far, as far as there is room, and refuses others. */
void event_threads_refuse_clients(struct event_threads *threads);

/* Closes every connection. None may be suspended. */
void event_threads_stop(struct event_threads *threads);
