/* Keeps an event loop short, however many long replies it has.
 *
 * libmicrohttpd serves every connection that is ready before it looks for new events, and a small
 * request needs several such rounds. A thousand long replies that fill their sockets at once would
 * make each round last hundreds of milliseconds. So a long reply needs a turn to begin, a stream
 * needs one for each further piece, and a round has only a few turns. The other replies are
 * suspended, and wait in line.
 *
 * Each event thread has its own line, so there is no lock. */
#pragma once

#include "server/http/answer/waiting.h"

/* One reply's part. It starts zeroed. */
struct turn {
    struct waiter *waiter;
    enum { TURN_NONE, TURN_IN_LINE, TURN_GRANTED } state;
    uint64_t last_round; /* in which it had a turn without waiting */
    TAILQ_ENTRY(turn) link;
};

/* False if the connection is now suspended. Ask again when it is resumed. */
bool turn_take(struct turn *turn, struct waiter *waiter);

/* The same for the turn in which a reply is queued, which also covers a stream's first piece. */
bool turn_take_first(struct turn *turn, struct waiter *waiter);

/* Leaves the line, or passes on a turn that was granted. */
void turn_give_up(struct turn *turn);
