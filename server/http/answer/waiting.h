/* Requests that wait with their connections suspended, and so hold no thread.
 *
 * libmicrohttpd does not watch a suspended connection and cannot stop while it has one. So the
 * waiting room keeps them all in a list, watches their clients, and empties itself when the daemon
 * stops. A resumed request must check for itself whether its wait is over.
 *
 * A reset cancels a request's work. A client that has closed looks the same as one that has only
 * finished sending and still waits, so its work goes on, but as expendable. */
#pragma once

#include "server/api/call.h"
#include "server/http/request/watchdog.h"

#include <microhttpd.h>

enum wait_reason {
    WAIT_NONE,
    WAIT_FOR_WAKE,  /* from the route, or from an identical request */
    WAIT_FOR_ROOM,  /* for more of the body; also ended by a wake from the route */
    WAIT_FOR_TABLE, /* also ended by waiting_wake_for_tables */
    WAIT_FOR_JOB,   /* ended by waiting_release alone, since the job is using the request */
    WAIT_TO_SEND,   /* a settled reply, which is never cancelled */
};

struct waiter {
    struct waiting_room *room;
    struct MHD_Connection *connection;
    int wake; /* of the connection's event loop */
    struct watch *watch;
    struct call *call;
    atomic_bool may_have_left; /* its client has finished sending */
    atomic_bool is_needed;     /* by an identical request, even if its own client leaves */
    bool has_waited;           /* known to the event thread alone */

    /* The rest is under the room's lock. */
    enum wait_reason reason;
    bool woken_early;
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
void waiting_end(struct waiter *waiter);

/* The rest may be called from any thread. */

/* A wake that comes before the suspension is kept for it. */
void waiting_wake(struct waiter *waiter);
void waiting_wake_for_tables(struct waiting_room *room);

/* The request may end at once, so the caller must not touch it again. */
void waiting_release(struct waiter *waiter);

/* Call it several times a second. */
void waiting_patrol(struct waiting_room *room);

size_t waiting_count(struct waiting_room *room, enum wait_reason reason);

/* Ends all waits, now and later, and cancels the work of the requests that have no reply yet. */
void waiting_room_close(struct waiting_room *room);
