/* The daemon's life: it starts, accepts connections, and stops gracefully. A process can have only
 * one, since it sets the limit on descriptors and owns the log. exchange.h describes what happens
 * to each request. */
#pragma once

#include "server/http/acceptor.h"
#include "server/http/server.h"
#include "server/http/sockets.h"

struct daemon {
    struct server server;
    struct acceptor acceptor;
    struct event_threads event_threads;
    pthread_t patrol;
    char address[ADDRESS_BYTES];
};

/* The settings must outlive the daemon. */
bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why);

/* Returns once the descriptor `stop` can be read. */
void daemon_serve(struct daemon *daemon, int stop);

/* Refuses new connections, answers searches with 503, and gives other replies time to finish. */
void daemon_stop(struct daemon *daemon);
