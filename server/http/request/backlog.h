/* Counts the connections that a group of event threads was given and has not yet heard from: no
 * request has been read, and they have not closed. It starts zeroed. */
#pragma once

#include "server/http/clock.h"

#include <stdatomic.h>
#include <stdbool.h>

enum {
    BACKLOG_MOST = 64,
    /* The count starts afresh this often, so that unfinished first lines cannot keep it full. */
    BACKLOG_LIFETIME = 500 * MILLISECOND,
};

struct backlog {
    _Atomic uint64_t heard;
    uint64_t admitted, expiry; /* known to the accepting thread alone */
};

/* Counts one more connection, or returns false if the backlog is full. */
bool backlog_admit(struct backlog *backlog, uint64_t now);

/* Call it once for each connection, from any thread. */
static inline void backlog_leave(struct backlog *backlog) {
    backlog->heard++;
}
