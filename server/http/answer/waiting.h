/* Requests that wait with their connections suspended, and so hold no thread.
 *
 * libmicrohttpd does not watch a suspended connection and cannot stop while it has one. So the
 * waiting room keeps them all in a list, cancels the work of those whose clients leave, and empties
 * itself when the daemon stops. A resumed request must check for itself whether its wait is
 * over. */
#pragma once

#include "server/http/answer/probe.h"
#include "server/http/request/watchdog.h"
#include "solver/work.h"

#include <microhttpd.h>

enum wait_reason {
    WAIT_NONE,
    WAIT_FOR_WAKE,   /* from the route, or from an identical request */
    WAIT_FOR_ROOM,   /* for more of the body; also ended by a wake from the route */
    WAIT_FOR_TABLE,  /* also ended by waiting_wake_for_tables */
    WAIT_FOR_WORKER, /* ended by waiting_release alone, since the worker is using the request */
    WAIT_FOR_TURN,   /* to send a settled reply, which is never probed or cancelled */
};

struct waiter {
    struct waiting_room *room;
    struct MHD_Connection *connection;
    struct watch *watch;
    struct work *work;
    atomic_uint dependants; /* requests that need its work, even if its own client leaves */
    bool has_waited;        /* known to the event thread alone */

    /* The rest is under the room's lock. */
    enum wait_reason reason;
    bool woken_early;
    struct probe probe;
    LIST_ENTRY(waiter) link;
};

struct waiting_room {
    pthread_mutex_t lock;
    LIST_HEAD(, waiter) waiters;
    bool closed;
};

void waiting_room_init(struct waiting_room *room);

/* Call it on the connection's event thread. False if the connection is not suspended: either a wake
 * has come already, or the room is closed. */
bool waiting_suspend(struct waiter *waiter, enum wait_reason reason);

/* Call it on that thread when the waiting is over, just before the reply is written. */
void waiting_end(struct waiter *waiter, int status);

/* The rest may be called from any thread. */

/* A wake that comes before the suspension is kept for it. */
void waiting_wake(struct waiter *waiter);
void waiting_wake_for_tables(struct waiting_room *room);

/* The request may end at once, so the caller must not touch it again. */
void waiting_release(struct waiter *waiter);

/* Call it several times a second. */
void waiting_patrol(struct waiting_room *room, uint64_t now);

size_t waiting_count(struct waiting_room *room, enum wait_reason reason);

/* Ends all waits, now and later, and cancels the work of the requests that have no reply yet. */
void waiting_room_close(struct waiting_room *room);
