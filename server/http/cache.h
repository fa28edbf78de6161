/* Remembers the documents that were used most recently. Safe from any thread.
 * Replies are copied in and out, so nothing that a slow client holds keeps an entry alive. */
#pragma once

#include "server/api/call.h"

struct cache_figures {
    uint64_t hits, misses, entries, bytes;
};

/* NULL if there is no memory. With a capacity of 0 it remembers nothing. */
struct cache *cache_new(size_t capacity);
void cache_free(struct cache *cache);

/* Settles the call's reply, if one is remembered for its key. */
bool cache_recall(struct cache *cache, struct call *call);

/* Keeps the call's reply, if it is a document of a modest size and no 503. A 422 is kept, since it
 * may have taken seconds to find that a request can never fit. */
void cache_remember(struct cache *cache, const struct call *call);

struct cache_figures cache_figures(struct cache *cache);
