#include "server/http/cache.h"

#include "server/api/route.h"
#include "server/http/hash.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/random.h>

enum { BUCKET_BITS = 15, LARGEST_ENTRY = 256 << 10 };

/* The texts lie in `bytes`, in this order. */
enum { KEY, BODY, TOTAL, NEXT, TEXT_COUNT };

struct entry {
    LIST_ENTRY(entry) in_bucket;
    TAILQ_ENTRY(entry) by_age;
    size_t size;
    int status;
    const char *type;
    struct text texts[TEXT_COUNT];
    char bytes[];
};

LIST_HEAD(bucket, entry);

struct cache {
    pthread_mutex_t lock;
    size_t capacity;
    uint64_t seed; /* secret, so that nobody can choose keys that share a bucket */
    struct cache_figures figures;
    TAILQ_HEAD(, entry) oldest_first;
    struct bucket buckets[1 << BUCKET_BITS];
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

static void shrink_to(struct cache *cache, size_t bytes) {
    struct entry *oldest = TAILQ_FIRST(&cache->oldest_first);
    while (oldest && cache->figures.bytes > bytes) {
        struct entry *next = TAILQ_NEXT(oldest, by_age);
        LIST_REMOVE(oldest, in_bucket);
        TAILQ_REMOVE(&cache->oldest_first, oldest, by_age);
        cache->figures.entries--;
        cache->figures.bytes -= oldest->size;
        free(oldest);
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

static struct bucket *bucket_of(struct cache *cache, struct text key) {
    return &cache->buckets[hash_text(cache->seed, key) >> (64 - BUCKET_BITS)];
}

static struct entry *find(const struct bucket *bucket, struct text key) {
    struct entry *entry = LIST_FIRST(bucket);
    while (entry && (entry->texts[KEY].length != key.length ||
                     memcmp(entry->texts[KEY].bytes, key.bytes, key.length) != 0)) {
        entry = LIST_NEXT(entry, in_bucket);
    }
    return entry;
}

/* NULL for an empty text. */
static const char *copy_into(struct buffer *buffer, struct text text) {
    if (text.length) {
        buffer_add(buffer, text.bytes, text.length);
    }
    return buffer->bytes;
}

static bool is_cacheable(const struct cache *cache, const struct call *call) {
    return cache->capacity && call->route->lifetime == LIFETIME_FOREVER;
}

bool cache_recall(struct cache *cache, struct call *call) {
    if (!is_cacheable(cache, call)) {
        return false;
    }
    struct bucket *bucket = bucket_of(cache, call_key(call));
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = find(bucket, call_key(call));
    if (entry) {
        TAILQ_REMOVE(&cache->oldest_first, entry, by_age);
        TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_age);
        copy_into(&call->out, entry->texts[BODY]);
        call->reply = (struct reply){entry->status,
                                     entry->type,
                                     {buffer_string(&call->out), call->out.length},
                                     .total = copy_into(&call->total, entry->texts[TOTAL]),
                                     .next = copy_into(&call->next, entry->texts[NEXT])};
        cache->figures.hits++;
    }
    pthread_mutex_unlock(&cache->lock);
    call_settle_trouble(call);
    return call->reply.status != 0;
}

/* NULL if the reply is not to be kept. */
static struct entry *entry_for(const struct cache *cache, const struct call *call) {
    const struct reply *reply = &call->reply;
    struct text texts[TEXT_COUNT] = {call_key(call), reply->body,
                                     text_of(reply->total ? reply->total : ""),
                                     text_of(reply->next ? reply->next : "")};
    size_t size = sizeof(struct entry);
    for (int i = 0; i < TEXT_COUNT; i++) {
        size += texts[i].length;
    }
    bool wanted = reply->status != PROBLEM_BUSY_STATUS && !reply->stream && size <= LARGEST_ENTRY &&
                  size <= cache->capacity;
    struct entry *entry = wanted ? malloc(size) : NULL;
    if (entry) {
        *entry = (struct entry){.size = size, .status = reply->status, .type = reply->type};
        char *end = entry->bytes;
        for (int i = 0; i < TEXT_COUNT; i++) {
            entry->texts[i] = (struct text){end, texts[i].length};
            end = mempcpy(end, texts[i].bytes, texts[i].length);
        }
    }
    return entry;
}

void cache_remember(struct cache *cache, const struct call *call) {
    if (!is_cacheable(cache, call)) {
        return;
    }
    struct entry *entry = entry_for(cache, call);
    struct bucket *bucket = bucket_of(cache, call_key(call));
    pthread_mutex_lock(&cache->lock);
    cache->figures.misses++;
    if (entry && !find(bucket, call_key(call))) {
        shrink_to(cache, cache->capacity - entry->size);
        LIST_INSERT_HEAD(bucket, entry, in_bucket);
        TAILQ_INSERT_TAIL(&cache->oldest_first, entry, by_age);
        cache->figures.entries++;
        cache->figures.bytes += entry->size;
        entry = NULL;
    }
    pthread_mutex_unlock(&cache->lock);
    free(entry);
}

struct cache_figures cache_figures(struct cache *cache) {
    pthread_mutex_lock(&cache->lock);
    struct cache_figures figures = cache->figures;
    pthread_mutex_unlock(&cache->lock);
    return figures;
}
