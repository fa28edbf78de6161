#include "server/http/response/pacing.h"

#include "server/http/quirks.h"

enum { PIECES_IN_A_ROUND = 8 };

static _Thread_local TAILQ_HEAD(, pacing) line;
static _Thread_local int pieces; /* made or promised in this round */

void pacing_leave(struct pacing *pacing) {
    if (pacing->is_in_line) {
        TAILQ_REMOVE(&line, pacing, link);
        pacing->is_in_line = false;
    }
}

void pacing_begin_round(void) {
    for (pieces = 0; pieces < PIECES_IN_A_ROUND && !TAILQ_EMPTY(&line); pieces++) {
        struct pacing *first = TAILQ_FIRST(&line);
        pacing_leave(first);
        waiting_wake(first->waiter);
    }
}

bool pacing_has_line(void) {
    return !TAILQ_EMPTY(&line);
}

bool pacing_allows_piece(struct pacing *pacing, struct waiter *waiter) {
    if (pacing->waiter) {
        quirk_end_suspensions(waiter->connection);
        pacing_leave(pacing);
        pacing->waiter = NULL;
        return true;
    }
    if (pieces++ < PIECES_IN_A_ROUND || !waiting_suspend(waiter, WAIT_TO_SEND)) {
        return true;
    }
    if (TAILQ_EMPTY(&line)) {
        TAILQ_INIT(&line); /* a thread's own variable cannot be initialized with its address */
    }
    *pacing = (struct pacing){waiter, .is_in_line = true};
    TAILQ_INSERT_TAIL(&line, pacing, link);
    return false;
}
