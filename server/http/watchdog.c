#include "server/http/watchdog.h"

#include "server/http/clock.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

enum {
    PHASE_BITS = 2,
    HEADERS_TIME = 10 * SECOND,
    IDLE_TIME = 30 * SECOND,
    BODY_TIME = 60 * SECOND,
    ROUND_TIME = 500 * MILLISECOND,
    PROBE_TIME = 250 * MILLISECOND,
    CLOSE_WAIT = 8, /* TCP's state once the client has finished sending; <linux/tcp.h> lacks it */
};

static uint64_t state_of(enum phase phase, uint64_t began) {
    return began << PHASE_BITS | phase;
}

static enum phase phase_of(uint64_t state) {
    return (enum phase)(state & ((1 << PHASE_BITS) - 1));
}

void watchdog_init(struct watchdog *watchdog) {
    *watchdog = (struct watchdog){.lock = PTHREAD_MUTEX_INITIALIZER};
}

void watchdog_add(struct watchdog *watchdog, struct watch *watch, int socket, uint64_t now) {
    uint64_t state = state_of(PHASE_IDLE, now);
    *watch =
        (struct watch){.socket = socket, .state = state, .seen_state = state, .last_moved = now};
    pthread_mutex_lock(&watchdog->lock);
    LIST_INSERT_HEAD(&watchdog->watches, watch, link);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_remove(struct watchdog *watchdog, struct watch *watch) {
    pthread_mutex_lock(&watchdog->lock);
    LIST_REMOVE(watch, link);
    pthread_mutex_unlock(&watchdog->lock);
}

void watch_enter(struct watch *watch, enum phase phase, uint64_t now) {
    if (phase_of(watch->state) != phase) {
        atomic_store_explicit(&watch->state, state_of(phase, now), memory_order_relaxed);
    }
}

void watchdog_guard_search(struct watchdog *watchdog, struct watch *watch, struct work *search,
                           bool may_probe, uint64_t now) {
    pthread_mutex_lock(&watchdog->lock);
    watch->search = search;
    watch->may_probe = may_probe;
    watch->next_probe = now + PROBE_TIME;
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_release_search(struct watchdog *watchdog, struct watch *watch) {
    watchdog_guard_search(watchdog, watch, NULL, false, 0);
}

/* A client that has closed and one that has only finished sending look alike, until something is
 * sent to them: the first answers with a reset, and the second skips an interim reply. */
static void check_client(struct watch *watch, uint64_t now) {
    static const char probe[] = "HTTP/1.1 100 Continue\r\n\r\n";
    struct pollfd client = {.fd = watch->socket, .events = POLLRDHUP | POLLOUT};
    poll(&client, 1, 0);
    bool silent = (client.revents & POLLRDHUP) && now >= watch->next_probe;
    if ((client.revents & (POLLHUP | POLLERR)) || (silent && !watch->may_probe)) {
        work_fail(watch->search, WORK_CANCELLED);
    } else if (silent && (client.revents & POLLOUT)) {
        send(watch->socket, probe, sizeof probe - 1, MSG_DONTWAIT | MSG_NOSIGNAL);
        watch->next_probe = now + 4 * PROBE_TIME;
    }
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
           (phase_of(state) == PHASE_BODY && now > began + BODY_TIME);
}

static void check_connection(struct watch *watch, uint64_t now) {
    uint64_t state = watch->state;
    struct tcp_info info = {0};
    getsockopt(watch->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    notice_traffic(watch, &info, state, now);
    if (is_overdue(watch, state, now) || now > watch->last_moved + IDLE_TIME) {
        shutdown(watch->socket, SHUT_RDWR); /* the library sees that, and closes */
    } else if (info.tcpi_state == CLOSE_WAIT && phase_of(state) != PHASE_REPLY) {
        /* The library misses a close that comes with the last bytes. This only wakes it to read. */
        shutdown(watch->socket, SHUT_RD);
    }
}

void watchdog_patrol(struct watchdog *watchdog, uint64_t now) {
    pthread_mutex_lock(&watchdog->lock);
    bool whole_round = now >= watchdog->next_round;
    watchdog->next_round = whole_round ? now + ROUND_TIME : watchdog->next_round;
    struct watch *watch = NULL;
    LIST_FOREACH (watch, &watchdog->watches, link) {
        if (watch->search) {
            watch->last_moved = now; /* it is the client that waits */
            check_client(watch, now);
        } else if (whole_round) {
            check_connection(watch, now);
        }
    }
    pthread_mutex_unlock(&watchdog->lock);
}

struct watchdog_figures watchdog_figures(struct watchdog *watchdog) {
    struct watchdog_figures figures = {0};
    pthread_mutex_lock(&watchdog->lock);
    struct watch *watch = NULL;
    LIST_FOREACH (watch, &watchdog->watches, link) {
        figures.connections++;
        figures.busy += phase_of(watch->state) != PHASE_IDLE;
    }
    pthread_mutex_unlock(&watchdog->lock);
    return figures;
}
