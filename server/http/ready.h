/* Small replies that were sent lately, kept whole with their headers and found by the URL as it was
 * typed. Sending one again takes no parsing, allocating or compressing. Safe from any thread. */
#pragma once

#include "server/api/route.h"

#include <microhttpd.h>

enum {
    READY_LARGEST_BODY = 4 << 10,
    READY_BYTES = 2 << 20, /* more than all of them together can hold */
};

struct ready_key {
    struct text target;
    bool gzip;
};

struct ready_reply {
    struct MHD_Response *response; /* owns its body */
    const struct route *route;
    size_t body_bytes;
};

/* NULL if there is no memory. The other functions take NULL for a store that keeps nothing. */
struct ready *ready_new(void);
void ready_free(struct ready *ready);

/* Takes over the caller's hold on the response. */
void ready_keep(struct ready *ready, struct ready_key key, struct ready_reply reply);

/* Queues the reply that is kept for the key, and describes it; or returns false. */
bool ready_queue(struct ready *ready, struct ready_key key, struct MHD_Connection *connection,
                 struct ready_reply *reply);

uint64_t ready_hits(struct ready *ready);
