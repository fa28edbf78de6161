#include "server/http/request/watchdog.h"

#include "server/http/clock.h"
#include "server/http/quirks.h"

#include <linux/tcp.h>
#include <netinet/in.h>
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
        (struct watch){.socket = socket, .state = state, .seen_state = state, .last_moved = now};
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
        atomic_store_explicit(&watch->extra_time, 0, memory_order_relaxed);
        atomic_store_explicit(&watch->state, state_of(phase, now), memory_order_relaxed);
    }
}

void watch_count_body(struct watch *watch, size_t bytes) {
    watch->extra_time += bytes * SECOND / BODY_BYTES_A_SECOND;
}

/* The library says nothing until a request's first line is whole. So a request has begun if bytes
 * have come in since the last round, with the connection idle all the while. */
static void notice_first_bytes(struct watch *watch, uint64_t state, uint64_t now) {
    if (phase_of(state) == PHASE_IDLE && state == watch->seen_state) {
        atomic_compare_exchange_strong(&watch->state, &state, state_of(PHASE_HEADERS, now));
    }
}

/* Asks the kernel, which sees a slow reader's progress long before the library may write again. */
static void notice_traffic(struct watch *watch, const struct tcp_info *info, uint64_t state,
                           uint64_t now) {
    if (info->tcpi_bytes_received > watch->seen_received) {
        notice_first_bytes(watch, state, now);
        watch->last_moved = now;
    } else if (info->tcpi_bytes_acked > watch->seen_delivered) {
        watch->last_moved = now;
    }
    watch->seen_state = state;
    watch->seen_received = info->tcpi_bytes_received;
    watch->seen_delivered = info->tcpi_bytes_acked;
}

static bool has_unread_bytes(const struct watch *watch) {
    int count = 0;
    return ioctl(watch->socket, FIONREAD, &count) == 0 && count > 0;
}

/* Where headers wait unread, it is the daemon that is late. */
static bool is_overdue(const struct watch *watch, uint64_t state, uint64_t now) {
    uint64_t began = state >> PHASE_BITS;
    return (phase_of(state) == PHASE_HEADERS && now > began + HEADERS_TIME &&
            !has_unread_bytes(watch)) ||
           (phase_of(state) == PHASE_BODY && now > began + BODY_TIME + watch->extra_time);
}

static void check_connection(struct watch *watch, uint64_t now) {
    uint64_t state = watch->state;
    struct tcp_info info = {0};
    getsockopt(watch->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    notice_traffic(watch, &info, state, now);
    if (is_overdue(watch, state, now) || now > watch->last_moved + IDLE_TIME) {
        shutdown(watch->socket, SHUT_RDWR); /* the library sees that, and closes */
    } else if (info.tcpi_state == CLOSE_WAIT && phase_of(state) != PHASE_REPLY) {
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
