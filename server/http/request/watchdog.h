/* Closes connections that are too slow: headers and bodies that trickle in for too long, and
 * readers that have stopped. libmicrohttpd's own timeout measures idleness only, and cannot tell a
 * slow reader from one that has stopped. So beside the daemon's own progress, the watchdog asks the
 * kernel what has moved. Time in which a client waits for the daemon never counts against it. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

enum phase { PHASE_IDLE, PHASE_HEADERS, PHASE_BODY, PHASE_REPLY };

struct watch {
    int socket;
    _Atomic uint64_t state;      /* the phase and when it began, as one word */
    _Atomic uint64_t bytes;      /* of a body or a stream, in this phase */
    _Atomic uint64_t extra_time; /* for which the phase has been suspended */
    atomic_bool suspended;       /* the client waits for the daemon */

    /* The rest is under the watchdog's lock. */
    struct progress {
        uint64_t state, bytes;                /* as the daemon counts */
        uint64_t received, delivered, unsent; /* as the kernel counts, or 0 where it does not */
    } seen;
    uint64_t last_moved; /* when a byte last went either way */
    LIST_ENTRY(watch) link;
};

struct watchdog {
    pthread_mutex_t lock;
    LIST_HEAD(, watch) watches;
    atomic_size_t connections; /* may be read without the lock */
    uint64_t last_round;
};

void watchdog_init(struct watchdog *watchdog);
void watchdog_add(struct watchdog *watchdog, struct watch *watch, int socket, uint64_t now);
void watchdog_remove(struct watchdog *watchdog, struct watch *watch);

/* Entering the phase that it is in already does not restart the phase's time. */
void watch_enter(struct watch *watch, enum phase phase, uint64_t now);

/* For each piece of a body or a stream. A body's bytes earn time for the rest, so that a long
 * upload needs only a steady rate. */
void watch_count_bytes(struct watch *watch, size_t bytes);

/* Call it several times a second. */
void watchdog_patrol(struct watchdog *watchdog, uint64_t now);

/* Whether any connection has a request, be it under way or still unread. */
bool watchdog_sees_a_request(struct watchdog *watchdog);
