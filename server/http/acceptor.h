/* Accepts connections, and hands each to the event threads as soon as it has sent something, or
 * once it has been silent for a moment. event_threads.h says why that difference matters. */
#pragma once

#include "server/http/event_threads.h"

enum { ACCEPTOR_MOST_HELD = 1024 };

struct held_connection {
    int socket; /* -1 once it has been handed over */
    uint64_t silent_from;
};

struct acceptor {
    struct event_threads *event_threads;
    int listener;
    int held_events; /* an epoll set of the held sockets */
    /* A ring, oldest first. The two counters only grow. */
    struct held_connection held[ACCEPTOR_MOST_HELD];
    size_t first, end;
};

/* Takes over the listener. False if the system refuses a descriptor; close it even then. */
bool acceptor_open(struct acceptor *acceptor, int listener, struct event_threads *event_threads);

/* Returns once the descriptor `stop` can be read. */
void acceptor_run(struct acceptor *acceptor, int stop);

/* Hands over the clients that have connected so far, up to the connection limit. Closing resets
 * those that are left. */
void acceptor_flush(struct acceptor *acceptor);

void acceptor_close(struct acceptor *acceptor);
