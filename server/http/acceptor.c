#include "server/http/acceptor.h"

#include "server/http/clock.h"

#include <errno.h>
#include <poll.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    /* A client that has its request ready sends it well within this time, however far away it is,
     * since the request follows the handshake's last packet. A hold may last twice as long. */
    HOLD_MILLISECONDS = 25,
    EVENTS_AT_ONCE = 64,
};

bool acceptor_open(struct acceptor *acceptor, int listener, struct event_threads *event_threads) {
    *acceptor = (struct acceptor){event_threads, listener, .held_events = epoll_create1(0)};
    return acceptor->held_events >= 0;
}

void acceptor_close(struct acceptor *acceptor) {
    close(acceptor->listener);
    if (acceptor->held_events >= 0) {
        close(acceptor->held_events);
    }
}

static void hand_over(struct acceptor *acceptor, struct held_connection *held, bool is_silent) {
    if (held->socket >= 0) {
        epoll_ctl(acceptor->held_events, EPOLL_CTL_DEL, held->socket, NULL);
        event_threads_add(acceptor->event_threads, held->socket, is_silent);
        held->socket = -1;
    }
}

static struct held_connection *oldest(struct acceptor *acceptor) {
    return &acceptor->held[acceptor->first % ACCEPTOR_MOST_HELD];
}

static void hand_over_silent(struct acceptor *acceptor, uint64_t now) {
    while (acceptor->first < acceptor->end &&
           (oldest(acceptor)->socket < 0 || oldest(acceptor)->silent_from <= now ||
            acceptor->end - acceptor->first == ACCEPTOR_MOST_HELD)) {
        hand_over(acceptor, oldest(acceptor), true);
        acceptor->first++;
    }
}

static void hand_over_readable(struct acceptor *acceptor) {
    struct epoll_event events[EVENTS_AT_ONCE];
    int count = epoll_wait(acceptor->held_events, events, EVENTS_AT_ONCE, 0);
    for (int i = 0; i < count; i++) {
        hand_over(acceptor, events[i].data.ptr, false);
    }
}

/* Returns 0, or else why no connection was accepted. The ring must have room. */
static int accept_and_hold(struct acceptor *acceptor) {
    int socket = accept4(acceptor->listener, NULL, NULL, SOCK_NONBLOCK);
    if (socket < 0) {
        return errno;
    }
    struct held_connection *held = &acceptor->held[acceptor->end++ % ACCEPTOR_MOST_HELD];
    *held = (struct held_connection){socket, clock_now() + HOLD_MILLISECONDS * MILLISECOND};
    /* Where this fails, the connection merely counts as silent. */
    epoll_ctl(acceptor->held_events, EPOLL_CTL_ADD, socket,
              &(struct epoll_event){EPOLLIN, {.ptr = held}});
    return 0;
}

void acceptor_run(struct acceptor *acceptor, int stop) {
    enum { STOP, HELD, LISTENER, COUNT };
    struct pollfd events[COUNT] = {
        {stop, POLLIN, 0}, {acceptor->held_events, POLLIN, 0}, {acceptor->listener, POLLIN, 0}};
    /* At the connection limit the listener stays readable, so it is tried after each wait instead
     * of being waited for. */
    bool is_at_limit = false;
    while (!events[STOP].revents) {
        bool has_deadline = is_at_limit || acceptor->first < acceptor->end;
        poll(events, is_at_limit ? LISTENER : COUNT, has_deadline ? HOLD_MILLISECONDS : -1);
        int error = is_at_limit || events[LISTENER].revents ? accept_and_hold(acceptor) : 0;
        is_at_limit = error && error != EAGAIN && error != ECONNABORTED;
        hand_over_readable(acceptor);
        hand_over_silent(acceptor, clock_now());
    }
}

void acceptor_flush(struct acceptor *acceptor) {
    int error = 0;
    for (int i = 0; i <= SOMAXCONN && (!error || error == ECONNABORTED); i++) {
        error = accept_and_hold(acceptor);
        hand_over_silent(acceptor, UINT64_MAX);
    }
}
