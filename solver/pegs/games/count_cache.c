#include "solver/pegs/games/count_cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENTRIES = 8,
    SHARE_OF_POOL = 4,
    LEAST_POSITIONS = 1 << 15, /* fewer are counted again in a few milliseconds */
};

struct entry {
    struct pegs_game_counts counts;
    struct pegs_layout layout;
    struct pegs_games_query query;
    uint64_t used_at; /* 0 in a free entry */
    int users;
};

/* Nothing is allocated under the lock, since an allocation may come back here to reclaim. */
struct pegs_count_cache {
    pthread_mutex_t lock;
    struct work work; /* holds the entries' memory */
    uint64_t uses;
    struct entry entries[ENTRIES];
};

/* Frees the idle entry that was used longest ago. False if there is none. */
static bool evict(struct pegs_count_cache *cache) {
    struct entry *oldest = NULL;
    for (struct entry *entry = cache->entries; entry < cache->entries + ENTRIES; entry++) {
        if (entry->used_at && !entry->users && (!oldest || entry->used_at < oldest->used_at)) {
            oldest = entry;
        }
    }
    if (oldest) {
        pegs_set_free(&oldest->counts.positions, &cache->work);
        oldest->used_at = 0;
    }
    return oldest != NULL;
}

static void evict_all(void *context) {
    struct pegs_count_cache *cache = context;
    pthread_mutex_lock(&cache->lock);
    while (evict(cache)) {
    }
    pthread_mutex_unlock(&cache->lock);
}

struct pegs_count_cache *pegs_count_cache_new(struct memory_pool *pool) {
    struct pegs_count_cache *cache = calloc(1, sizeof *cache);
    if (cache) {
        pthread_mutex_init(&cache->lock, NULL);
        cache->work.pool = pool;
        pool->reclaim = evict_all;
        pool->reclaim_context = cache;
    }
    return cache;
}

void pegs_count_cache_free(struct pegs_count_cache *cache) {
    if (cache) {
        evict_all(cache);
        cache->work.pool->reclaim = NULL;
        pthread_mutex_destroy(&cache->lock);
        free(cache);
    }
}

static bool is_same_query(const struct pegs_games_query *a, const struct pegs_games_query *b) {
    return a->pegs_left == b->pegs_left && a->finish == b->finish &&
           a->start_count == b->start_count &&
           !memcmp(a->starts, b->starts, (size_t)a->start_count * sizeof *a->starts);
}

static struct entry *find(struct pegs_count_cache *cache, const struct pegs_layout *layout,
                          const struct pegs_games_query *query) {
    for (struct entry *entry = cache->entries; entry < cache->entries + ENTRIES; entry++) {
        if (entry->used_at && !memcmp(&entry->layout, layout, sizeof *layout) &&
            is_same_query(&entry->query, query)) {
            return entry;
        }
    }
    return NULL;
}

/* A free entry, with so many bytes to spare; NULL if the entries in use leave none. */
static struct entry *make_room(struct pegs_count_cache *cache, size_t bytes) {
    size_t most = cache->work.pool->limit / SHARE_OF_POOL;
    do {
        for (struct entry *entry = cache->entries; entry < cache->entries + ENTRIES; entry++) {
            if (!entry->used_at && cache->work.held + bytes <= most) {
                return entry;
            }
        }
    } while (bytes <= most && evict(cache));
    return NULL;
}

/* Takes the query's entry into use. If there is none and `fresh` counts are given, they become it
 * where there is room. */
static struct entry *use(struct pegs_count_cache *cache, const struct pegs_layout *layout,
                         const struct pegs_games_query *query, struct pegs_game_counts *fresh,
                         struct work *work) {
    pthread_mutex_lock(&cache->lock);
    struct entry *entry = find(cache, layout, query);
    if (!entry && fresh && (entry = make_room(cache, fresh->bytes))) {
        work_hand_over(work, &cache->work, fresh->bytes);
        *entry = (struct entry){.counts = *fresh, .layout = *layout, .query = *query};
        *fresh = (struct pegs_game_counts){0};
    }
    if (entry) {
        entry->users++;
        entry->used_at = ++cache->uses;
    }
    pthread_mutex_unlock(&cache->lock);
    return entry;
}

const struct pegs_game_counts *pegs_count_cache_get(struct pegs_count_cache *cache,
                                                    const struct pegs_board *board,
                                                    const struct pegs_games_query *query,
                                                    struct pegs_game_counts *own,
                                                    struct work *work) {
    struct entry *entry = cache ? use(cache, &board->layout, query, NULL, work) : NULL;
    if (!entry) {
        pegs_game_counts_take(own, board, query, work);
        bool is_worth_keeping = !own->complete || own->positions.count >= LEAST_POSITIONS;
        if (cache && is_worth_keeping && !work_failed(work) &&
            (entry = use(cache, &board->layout, query, own, work))) {
            pegs_set_free(&own->positions, work); /* in case another request's came first */
        }
    }
    return entry ? &entry->counts : own;
}

void pegs_count_cache_release(struct pegs_count_cache *cache,
                              const struct pegs_game_counts *counts) {
    pthread_mutex_lock(&cache->lock);
    for (struct entry *entry = cache->entries; entry < cache->entries + ENTRIES; entry++) {
        entry->users -= &entry->counts == counts;
    }
    pthread_mutex_unlock(&cache->lock);
}
