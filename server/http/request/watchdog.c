#include "server/http/request/watchdog.h"

#include "server/http/clock.h"
#include "server/http/quirks.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

enum {
    PHASE_BITS = 2,
    HEADERS_TIME = 10 * SECOND,
    IDLE_TIME = 30 * SECOND,
    BODY_TIME = 60 * SECOND,
    BODY_BYTES_A_SECOND = 128 << 10, /* a body at this rate is never late */
    ROUND_TIME = 500 * MILLISECOND,
    CLOSE_WAIT = 8, /* TCP's state once the client has finished sending; <linux/tcp.h> lacks it */
};

static uint64_t state_of(enum phase phase, uint64_t began) {
    return began << PHASE_BITS | phase;
}

static enum phase phase_of(uint64_t state) {
    return (enum phase)(state & ((1 << PHASE_BITS) - 1));
}

void watchdog_init(struct watchdog *watchdog) {
    *watchdog = (struct watchdog){.lock = PTHREAD_MUTEX_INITIALIZER, .last_round = clock_now()};
}

void watchdog_add(struct watchdog *watchdog, struct watch *watch, int socket, uint64_t now) {
    uint64_t state = state_of(PHASE_IDLE, now);
    *watch =
        (struct watch){.socket = socket, .state = state, .seen.state = state, .last_moved = now};
    pthread_mutex_lock(&watchdog->lock);
    LIST_INSERT_HEAD(&watchdog->watches, watch, link);
    watchdog->connections++;
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_remove(struct watchdog *watchdog, struct watch *watch) {
    pthread_mutex_lock(&watchdog->lock);
    LIST_REMOVE(watch, link);
    watchdog->connections--;
    pthread_mutex_unlock(&watchdog->lock);
}

void watch_enter(struct watch *watch, enum phase phase, uint64_t now) {
    if (phase_of(watch->state) != phase) {
        atomic_store_explicit(&watch->bytes, 0, memory_order_relaxed);
        atomic_store_explicit(&watch->extra_time, 0, memory_order_relaxed);
        atomic_store_explicit(&watch->state, state_of(phase, now), memory_order_relaxed);
    }
}

void watch_count_bytes(struct watch *watch, size_t bytes) {
    watch->bytes += bytes;
}

/* The kernel sees a slow reader's progress long before the library may write again. But gVisor and
 * QEMU leave the counts in TCP_INFO at 0, and gVisor the unsent bytes too. */
static struct progress measure_progress(const struct watch *watch, const struct tcp_info *info) {
    int unsent = 0;
    if (phase_of(watch->state) == PHASE_REPLY) {
        ioctl(watch->socket, TIOCOUTQ, &unsent);
    }
    return (struct progress){watch->state, watch->bytes, info->tcpi_bytes_received,
                             info->tcpi_bytes_acked, (uint64_t)unsent};
}

static void notice_progress(struct watch *watch, struct progress progress, uint64_t now) {
    /* The library says nothing until a request's first line is whole. So a request has begun if
     * bytes have come in since the last round, with the connection idle all the while. */
    uint64_t state = progress.state;
    if (phase_of(state) == PHASE_IDLE && state == watch->seen.state &&
        progress.received > watch->seen.received) {
        atomic_compare_exchange_strong(&watch->state, &state, state_of(PHASE_HEADERS, now));
    }
    /* A reader is not known to have stopped unless bytes are seen to wait for it. */
    bool may_be_reading = phase_of(progress.state) == PHASE_REPLY && !progress.unsent;
    if (may_be_reading || memcmp(&progress, &watch->seen, sizeof progress) != 0) {
        watch->last_moved = now;
    }
    watch->seen = progress;
}

static bool has_unread_bytes(const struct watch *watch) {
    int count = 0;
    return ioctl(watch->socket, FIONREAD, &count) == 0 && count > 0;
}

/* Where headers wait unread, it is the daemon that is late. */
static bool is_overdue(const struct watch *watch, uint64_t now) {
    enum phase phase = phase_of(watch->seen.state);
    uint64_t began = watch->seen.state >> PHASE_BITS;
    uint64_t earned = watch->extra_time + watch->seen.bytes * SECOND / BODY_BYTES_A_SECOND;
    return now > watch->last_moved + IDLE_TIME ||
           (phase == PHASE_HEADERS && now > began + HEADERS_TIME && !has_unread_bytes(watch)) ||
           (phase == PHASE_BODY && now > began + BODY_TIME + earned &&
            watch->state == watch->seen.state);
}

static void check_connection(struct watch *watch, uint64_t now) {
    struct tcp_info info = {0};
    getsockopt(watch->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    notice_progress(watch, measure_progress(watch, &info), now);
    if (is_overdue(watch, now)) {
        shutdown(watch->socket, SHUT_RDWR); /* the library sees that, and closes */
    } else if (info.tcpi_state == CLOSE_WAIT && phase_of(watch->seen.state) != PHASE_REPLY) {
        quirk_report_close(watch->socket);
    }
}

void watchdog_patrol(struct watchdog *watchdog, uint64_t now) {
    if (now < watchdog->last_round + ROUND_TIME) {
        return;
    }
    pthread_mutex_lock(&watchdog->lock);
    struct watch *watch = NULL;
    LIST_FOREACH (watch, &watchdog->watches, link) {
        if (watch->suspended) {
            watch->last_moved = now;
            watch->extra_time += now - watchdog->last_round;
        } else {
            check_connection(watch, now);
        }
    }
    pthread_mutex_unlock(&watchdog->lock);
    watchdog->last_round = now;
}

bool watchdog_sees_a_request(struct watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
    struct watch *watch = LIST_FIRST(&watchdog->watches);
    /* In this order, since a request's bytes are read before its phase begins. */
    while (watch && !has_unread_bytes(watch) && phase_of(watch->state) == PHASE_IDLE) {
        watch = LIST_NEXT(watch, link);
    }
    pthread_mutex_unlock(&watchdog->lock);
    return watch != NULL;
}
