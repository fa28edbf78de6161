/* The daemon's life: it starts, serves, and stops gracefully. A process can have only
 * one, since it owns the scheduler and the log. exchange.h describes what happens
 * to each request. */
#pragma once

#include "server/http/event_threads.h"
#include "server/http/sockets.h"

struct daemon {
    struct server server;
    struct event_threads event_threads;
    char address[ADDRESS_BYTES];
};

/* The settings must outlive the daemon. */
bool daemon_start(struct daemon *daemon, const struct settings *settings, struct complaint *why);

/* Enforces deadlines, looks for clients that have left and gives freed memory back, until the
 * descriptor `stop` can be read. */
void daemon_serve(struct daemon *daemon, int stop);

/* Refuses new connections, answers searches with 503, and gives other replies time to finish. */
void daemon_stop(struct daemon *daemon);
