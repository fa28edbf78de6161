/* Watches connections for what libmicrohttpd does not: headers and bodies that trickle in for too
 * long, readers that have stopped and are not merely slow, and clients that leave while a worker
 * has their request. */
#pragma once

#include "solver/work.h"

#include <pthread.h>
#include <sys/queue.h>

enum phase { PHASE_IDLE, PHASE_HEADERS, PHASE_BODY, PHASE_REPLY };

struct watch {
    int socket;
    _Atomic uint64_t state; /* the phase and when it began, as one word */

    /* The rest is under the watchdog's lock. */
    uint64_t seen_state, seen_received, seen_delivered;
    uint64_t last_moved; /* when a byte last went either way */
    struct work *search; /* to cancel if the client leaves */
    bool may_probe;
    uint64_t next_probe;
    LIST_ENTRY(watch) link;
};

struct watchdog {
    pthread_mutex_t lock;
    LIST_HEAD(, watch) watches;
    uint64_t next_round;
};

struct watchdog_figures {
    size_t connections, busy;
};

void watchdog_init(struct watchdog *watchdog);
void watchdog_add(struct watchdog *watchdog, struct watch *watch, int socket, uint64_t now);
void watchdog_remove(struct watchdog *watchdog, struct watch *watch);

/* Entering the phase that it is in already does not restart the phase's time. */
void watch_enter(struct watch *watch, enum phase phase, uint64_t now);

/* From now until the search is released, nothing else may write to the socket.
 * `may_probe`: the client speaks HTTP/1.1, and so understands an interim reply. */
void watchdog_guard_search(struct watchdog *watchdog, struct watch *watch, struct work *search,
                           bool may_probe, uint64_t now);
void watchdog_release_search(struct watchdog *watchdog, struct watch *watch);

/* Call it several times a second. */
void watchdog_patrol(struct watchdog *watchdog, uint64_t now);

struct watchdog_figures watchdog_figures(struct watchdog *watchdog);
