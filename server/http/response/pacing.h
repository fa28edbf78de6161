/* Keeps each round of an event loop short, however many long replies it has.
 *
 * libmicrohttpd serves every connection that is ready before it looks for new events, and a small
 * request needs several such rounds. A thousand long replies that fill their sockets at once would
 * make each round last hundreds of milliseconds. So a round makes only a few pieces of long
 * replies. The other replies are suspended, and wait in line.
 *
 * Each event thread has its own line, so there is no lock. */
#pragma once

#include "server/http/answer/waiting.h"

/* One reply's part. It starts zeroed. */
struct pacing {
    struct waiter *waiter; /* NULL unless it has been suspended */
    bool is_in_line;
    TAILQ_ENTRY(pacing) link;
};

/* Resumes the first replies in line. */
void pacing_begin_round(void);

bool pacing_has_line(void);

/* Whether the reply may make a piece. If not, it is now suspended: ask again when it is resumed. */
bool pacing_allows_piece(struct pacing *pacing, struct waiter *waiter);

void pacing_leave(struct pacing *pacing);
