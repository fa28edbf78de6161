#include "server/http/answer/waiting.h"

#include "server/http/quirks.h"

void waiting_room_init(struct waiting_room *room) {
    *room = (struct waiting_room){.lock = PTHREAD_MUTEX_INITIALIZER};
}

static void cancel_unless_replying(struct waiter *waiter, enum wait_reason reason) {
    if (reason != WAIT_FOR_TURN) {
        work_cancel(waiter->work);
    }
}

bool waiting_suspend(struct waiter *waiter, enum wait_reason reason) {
    struct waiting_room *room = waiter->room;
    waiter->has_waited = true;
    pthread_mutex_lock(&room->lock);
    if (room->closed) {
        cancel_unless_replying(waiter, reason);
    } else if (waiter->woken_early && reason != WAIT_FOR_WORKER) {
        waiter->woken_early = false;
    } else if (!waiter->reason) { /* the library may hand over more chunks after a suspension */
        waiter->reason = reason;
        waiter->watch->suspended = true;
        LIST_INSERT_HEAD(&room->waiters, waiter, link);
        quirk_suspend(waiter->connection);
    }
    bool suspended = waiter->reason != WAIT_NONE;
    pthread_mutex_unlock(&room->lock);
    return suspended;
}

void waiting_end(struct waiter *waiter, int status) {
    if (waiter->has_waited) {
        quirk_end_suspensions(waiter->connection);
        pthread_mutex_lock(&waiter->room->lock);
        probe_before_reply(&waiter->probe, waiter->watch->socket, status);
        pthread_mutex_unlock(&waiter->room->lock);
    }
}

static void resume(struct waiter *waiter) {
    LIST_REMOVE(waiter, link);
    probe_reset_delay(&waiter->probe);
    waiter->reason = WAIT_NONE;
    waiter->watch->suspended = false;
    MHD_resume_connection(waiter->connection);
}

static void wake(struct waiter *waiter) {
    if (waiter->reason == WAIT_NONE || waiter->reason == WAIT_FOR_WORKER) {
        waiter->woken_early = true;
    } else {
        resume(waiter);
    }
}

static void with_lock(void (*act)(struct waiter *waiter), struct waiter *waiter) {
    struct waiting_room *room = waiter->room;
    pthread_mutex_lock(&room->lock);
    act(waiter);
    pthread_mutex_unlock(&room->lock);
}

void waiting_wake(struct waiter *waiter) {
    with_lock(wake, waiter);
}

void waiting_release(struct waiter *waiter) {
    with_lock(resume, waiter);
}

/* `visit` may resume the waiter that it is given. */
static void visit_all(struct waiting_room *room, void (*visit)(struct waiter *, void *context),
                      void *context) {
    pthread_mutex_lock(&room->lock);
    for (struct waiter *waiter = LIST_FIRST(&room->waiters), *next = NULL; waiter; waiter = next) {
        next = LIST_NEXT(waiter, link);
        visit(waiter, context);
    }
    pthread_mutex_unlock(&room->lock);
}

static void resume_if_for_table(struct waiter *waiter, void *unused) {
    (void)unused;
    if (waiter->reason == WAIT_FOR_TABLE) {
        resume(waiter);
    }
}

void waiting_wake_for_tables(struct waiting_room *room) {
    visit_all(room, resume_if_for_table, NULL);
}

static void cancel(struct waiter *waiter, void *unused) {
    (void)unused;
    cancel_unless_replying(waiter, waiter->reason);
    wake(waiter);
}

static void cancel_if_client_left(struct waiter *waiter, void *now) {
    if (waiter->reason != WAIT_FOR_TURN &&
        probe_finds_client_gone(&waiter->probe, waiter->watch->socket,
                                waiter->reason == WAIT_FOR_ROOM, *(uint64_t *)now) &&
        !waiter->dependants) {
        cancel(waiter, NULL);
    }
}

void waiting_patrol(struct waiting_room *room, uint64_t now) {
    visit_all(room, cancel_if_client_left, &now);
}

size_t waiting_count(struct waiting_room *room, enum wait_reason reason) {
    size_t count = 0;
    pthread_mutex_lock(&room->lock);
    struct waiter *waiter = NULL;
    LIST_FOREACH (waiter, &room->waiters, link) {
        count += waiter->reason == reason;
    }
    pthread_mutex_unlock(&room->lock);
    return count;
}

void waiting_room_close(struct waiting_room *room) {
    pthread_mutex_lock(&room->lock);
    room->closed = true;
    pthread_mutex_unlock(&room->lock);
    visit_all(room, cancel, NULL);
}
