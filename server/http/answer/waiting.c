#include "server/http/answer/waiting.h"

#include "server/http/quirks.h"

#include <poll.h>
#include <sys/eventfd.h>

void waiting_room_init(struct waiting_room *room) {
    *room = (struct waiting_room){.lock = PTHREAD_MUTEX_INITIALIZER};
}

static void cancel_unless_replying(struct waiter *waiter, enum wait_reason reason) {
    if (reason != WAIT_TO_SEND) {
        work_cancel(&waiter->call->work);
    }
}

bool waiting_suspend(struct waiter *waiter, enum wait_reason reason) {
    struct waiting_room *room = waiter->room;
    waiter->has_waited = true;
    pthread_mutex_lock(&room->lock);
    if (room->closed) {
        cancel_unless_replying(waiter, reason);
    } else if (waiter->woken_early && reason != WAIT_FOR_JOB) {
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

void waiting_end(struct waiter *waiter) {
    if (waiter->has_waited) {
        quirk_end_suspensions(waiter->connection);
    }
}

static void resume(struct waiter *waiter) {
    LIST_REMOVE(waiter, link);
    waiter->reason = WAIT_NONE;
    waiter->watch->suspended = false;
    int event_loop = waiter->wake;
    MHD_resume_connection(waiter->connection);
    eventfd_write(event_loop, 1);
}

static void wake(struct waiter *waiter) {
    if (waiter->reason == WAIT_NONE || waiter->reason == WAIT_FOR_JOB) {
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
static void visit_all(struct waiting_room *room, void (*visit)(struct waiter *)) {
    pthread_mutex_lock(&room->lock);
    for (struct waiter *waiter = LIST_FIRST(&room->waiters), *next = NULL; waiter; waiter = next) {
        next = LIST_NEXT(waiter, link);
        visit(waiter);
    }
    pthread_mutex_unlock(&room->lock);
}

static void resume_if_for_table(struct waiter *waiter) {
    if (waiter->reason == WAIT_FOR_TABLE) {
        resume(waiter);
    }
}

void waiting_wake_for_tables(struct waiting_room *room) {
    visit_all(room, resume_if_for_table);
}

static void cancel(struct waiter *waiter) {
    cancel_unless_replying(waiter, waiter->reason);
    wake(waiter);
}

static void watch_client(struct waiter *waiter) {
    if (waiter->reason == WAIT_TO_SEND) {
        return;
    }
    struct pollfd client = {.fd = waiter->watch->socket, .events = POLLRDHUP};
    waiter->may_have_left = poll(&client, 1, 0) > 0;
    struct call *call = waiter->call;
    call->work.is_expendable = waiter->may_have_left && !waiter->is_needed;
    if (call->jobs_work) {
        call->jobs_work->is_expendable = waiter->may_have_left;
    }
    if (call->work.is_expendable && client.revents & (POLLHUP | POLLERR)) {
        cancel(waiter);
    }
}

void waiting_patrol(struct waiting_room *room) {
    visit_all(room, watch_client);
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
    visit_all(room, cancel);
}
