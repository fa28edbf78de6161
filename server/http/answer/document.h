/* A copy of a settled reply that is not a stream, for the cache and for identical requests.
 * It never changes, and is freed when its last holder lets go. Calls copy from it, so nothing that
 * a slow client holds keeps it alive. */
#pragma once

#include "server/api/call.h"

struct document {
    atomic_uint holders;
    size_t size; /* of all this */
    const struct route *route;
    int status;
    const char *type;
    struct text key, body, total, next;
    char bytes[];
};

/* Copies the call's reply, with the caller as its one holder. NULL if there is no memory. */
struct document *document_of(const struct call *call);

struct document *document_hold(struct document *document);

/* Takes NULL too. */
void document_release(struct document *document);

/* Settles the call's reply with a copy, or with a 503 if there is no memory for one. */
void document_answer(const struct document *document, struct call *call);
