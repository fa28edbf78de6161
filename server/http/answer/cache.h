/* Remembers the documents that were used most recently, by their calls' keys.
 *
 * A small document that is asked for again also keeps its finished HTTP responses, one for each
 * encoding, and the URL as it was last typed. A request with that very URL is then served without
 * parsing, allocating or compressing. All of it counts towards one capacity, and is forgotten
 * together. Safe from any thread. */
#pragma once

#include "server/http/answer/document.h"
#include "server/http/response/encoding.h"

#include <microhttpd.h>

enum {
    CACHE_LARGEST_DOCUMENT = 256 << 10,
    CACHE_LARGEST_RESPONSE = 4 << 10, /* before it is compressed */
};

struct cache_figures {
    uint64_t hits, misses, entries, bytes;
};

struct cached_response {
    struct MHD_Response *response; /* a 200 that owns its body */
    const struct route *route;
    size_t body_bytes;
};

/* NULL if there is no memory. With a capacity of 0 it remembers nothing. */
struct cache *cache_new(size_t capacity);
void cache_free(struct cache *cache);

/* The caller must release it. NULL if none is remembered. */
struct document *cache_find(struct cache *cache, struct text key);

/* Counts a reply that was worked out, and keeps its document if that is small enough and not NULL.
 */
void cache_add(struct cache *cache, struct document *document);

/* Keeps the response beside the key's document. Takes over the caller's hold on the response. */
void cache_add_response(struct cache *cache, struct text key, struct text url,
                        enum encoding encoding, struct cached_response response);

/* Queues the response that is kept for the URL, and describes it; or returns false. */
bool cache_queue_response(struct cache *cache, struct text url, enum encoding encoding,
                          struct MHD_Connection *connection, struct cached_response *queued);

struct cache_figures cache_figures(struct cache *cache);
