#include "server/http/answer/cache.h"

#include "server/http/hash.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/random.h>

enum {
    BUCKET_BITS = 15,
    LONGEST_URL = 256,
    RESPONSE_OVERHEAD = 2 << 10, /* the library's structures, and the headers */
    LEAST_CAPACITY_FOR_RESPONSES = 1 << 20,
};

/* One of an entry's two names in the hash tables. */
struct name {
    LIST_ENTRY(name) link;
    struct text text;
    struct entry *entry;
};

struct responses {
    struct name url;
    struct cached_response by_encoding[ENCODING_COUNT];
    char url_bytes[LONGEST_URL];
};

struct entry {
    struct name key;
    TAILQ_ENTRY(entry) by_age;
    size_t size;
    struct document *document;
    struct responses *responses; /* or NULL */
};

LIST_HEAD(bucket, name);

struct cache {
    pthread_mutex_t lock;
    size_t capacity;
    uint64_t seed; /* secret, so that nobody can choose names that share a bucket */
    struct cache_figures figures;
    TAILQ_HEAD(, entry) oldest_first;
    struct bucket keys[1 << BUCKET_BITS], urls[1 << BUCKET_BITS];
};

struct cache *cache_new(size_t capacity) {
    struct cache *cache = calloc(1, sizeof *cache);
    if (cache) {
        pthread_mutex_init(&cache->lock, NULL);
        TAILQ_INIT(&cache->oldest_first);
        cache->capacity = capacity;
        if (getrandom(&cache->seed, sizeof cache->seed, GRND_NONBLOCK) < 0) {
            cache->seed = (uintptr_t)cache;
        }
    }
    return cache;
}

static void release_response(struct MHD_Response *response) {
    if (response) {
        MHD_destroy_response(response); /* connections that still send it have their own hold */
    }
}

static void forget(struct cache *cache, struct entry *entry) {
    if (entry->responses) {
        LIST_REMOVE(&entry->responses->url, link);
        for (int encoding = 0; encoding < ENCODING_COUNT; encoding++) {
            release_response(entry->responses->by_encoding[encoding].response);
        }
        free(entry->responses);
    }
    LIST_REMOVE(&entry->key, link);
    TAILQ_REMOVE(&cache->oldest_first, entry, by_age);
    cache->figures.entries--;
    cache->figures.bytes -= entry->size;
    document_release(entry->document);
    free(entry);
}

static void shrink_to(struct cache *cache, size_t bytes) {
    struct entry *oldest = TAILQ_FIRST(&cache->oldest_first);
    while (oldest && cache->figures.bytes > bytes) {
        struct entry *next = TAILQ_NEXT(oldest, by_age);
        forget(cache, oldest);
        oldest = next;
    }
}

void cache_free(struct cache *cache) {
    if (cache) {
        shrink_to(cache, 0);
        pthread_mutex_destroy(&cache->lock);
        free(cache);
    }
}

static struct bucket *bucket_of(const struct cache *cache, struct bucket *table, struct text text) {
    return &table[hash_text(cache->seed, text) >> (64 - BUCKET_BITS)];
}

/* Also makes the entry the newest. */
static struct entry *find(struct cache *cache, const struct bucket *bucket, struct text text) {
    const struct name *name = NULL;
    LIST_FOREACH (name, bucket, link) {
        if (same_bytes(name->text, text)) {
            TAILQ_REMOVE(&cache->oldest_first, name->entry, by_age);
            TAILQ_INSERT_TAIL(&cache->oldest_first, name->entry, by_age);
            return name->entry;
        }
    }
    return NULL;
}

static void charge(struct cache *cache, struct entry *entry, size_t bytes) {
    entry->size += bytes;
    cache->figures.bytes += bytes;
}

struct document *cache_find(struct cache *cache, struct text key) {
    struct bucket *bucket = bucket_of(cache, cache->keys, key);
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = find(cache, bucket, key);
    struct document *document = entry ? document_hold(entry->document) : NULL;
    cache->figures.hits += entry != NULL;
    pthread_mutex_unlock(&cache->lock);
    return document;
}

static void add_entry(struct cache *cache, struct document *document) {
    struct bucket *bucket = bucket_of(cache, cache->keys, document->key);
    struct entry *entry = find(cache, bucket, document->key) ? NULL : malloc(sizeof *entry);
    if (entry) {
        *entry = (struct entry){.key = {.text = document->key, .entry = entry},
                                .document = document_hold(document)};
        LIST_INSERT_HEAD(bucket, &entry->key, link);
        TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_age);
        cache->figures.entries++;
        charge(cache, entry, sizeof *entry + document->size);
        shrink_to(cache, cache->capacity);
    }
}

void cache_add(struct cache *cache, struct document *document) {
    pthread_mutex_lock(&cache->lock);
    cache->figures.misses++;
    if (document && document->size <= CACHE_LARGEST_DOCUMENT &&
        sizeof(struct entry) + document->size <= cache->capacity) {
        add_entry(cache, document);
    }
    pthread_mutex_unlock(&cache->lock);
}

/* Gives the entry this URL in place of any other. False if there is no memory. */
static bool set_url(struct cache *cache, struct entry *entry, struct text url) {
    if (entry->responses) {
        LIST_REMOVE(&entry->responses->url, link);
    } else if ((entry->responses = calloc(1, sizeof *entry->responses))) {
        charge(cache, entry, sizeof *entry->responses);
    } else {
        return false;
    }
    struct responses *responses = entry->responses;
    memcpy(responses->url_bytes, url.bytes, url.length);
    responses->url = (struct name){.text = {responses->url_bytes, url.length}, .entry = entry};
    struct bucket *bucket = bucket_of(cache, cache->urls, url);
    LIST_INSERT_HEAD(bucket, &responses->url, link);
    return true;
}

void cache_add_response(struct cache *cache, struct text key, struct text url,
                        enum encoding encoding, struct cached_response response) {
    bool wanted = url.length <= LONGEST_URL && cache->capacity >= LEAST_CAPACITY_FOR_RESPONSES;
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = wanted ? find(cache, bucket_of(cache, cache->keys, key), key) : NULL;
    if (entry && set_url(cache, entry, url) && !entry->responses->by_encoding[encoding].response) {
        entry->responses->by_encoding[encoding] = response;
        response.response = NULL;
        charge(cache, entry, response.body_bytes + RESPONSE_OVERHEAD);
        shrink_to(cache, cache->capacity);
    }
    pthread_mutex_unlock(&cache->lock);
    release_response(response.response);
}

bool cache_queue_response(struct cache *cache, struct text url, enum encoding encoding,
                          struct MHD_Connection *connection, struct cached_response *queued) {
    struct bucket *bucket = bucket_of(cache, cache->urls, url);
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = find(cache, bucket, url);
    *queued = entry ? entry->responses->by_encoding[encoding] : (struct cached_response){0};
    bool hit = queued->response && MHD_queue_response(connection, MHD_HTTP_OK, queued->response);
    cache->figures.hits += hit;
    pthread_mutex_unlock(&cache->lock);
    return hit;
}

struct cache_figures cache_figures(struct cache *cache) {
    pthread_mutex_lock(&cache->lock);
    struct cache_figures figures = cache->figures;
    pthread_mutex_unlock(&cache->lock);
    return figures;
}
