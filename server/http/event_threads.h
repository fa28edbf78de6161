/* The threads on which libmicrohttpd serves connections, and the choice of one for each connection.
 *
 * An event thread serves requests in order, and a connection's first one costs it the fresh pages
 * of a buffer. When thousands come at once, whoever shares a thread with them waits for them all.
 * So there are two groups of threads. The main group takes a connection only if it has sent
 * something, and only while few others wait to be read. The overflow group takes the rest,
 * including silent connections, which are often opened by the thousand and then all send together.
 * A flood then delays itself, but not the main group's clients, or those that come after it. */
#pragma once

#include "server/http/request/callbacks.h"

struct event_threads {
    struct MHD_Daemon *main, *overflow;
    struct event_group main_group, overflow_group;
    struct backlog backlog; /* of the main group */
    size_t added;
};

/* False if the system refuses the threads or their descriptors. */
bool event_threads_start(struct event_threads *threads, struct server *server);

/* Takes over the socket. Call it from one thread only. */
void event_threads_add(struct event_threads *threads, int socket, bool is_silent);

/* Whether they have taken up every connection that was added. Call it from the adding thread. */
bool event_threads_have_started_all(const struct event_threads *threads);

/* Closes every connection. None may be suspended. */
void event_threads_stop(struct event_threads *threads);
