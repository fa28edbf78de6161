#include "solver/work.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HEADER_BYTES = 64, /* holds a struct header, and keeps mapped blocks on a cache line */
    MAP_FROM_BYTES = 256 << 10,
    HUGE_PAGES_FROM_BYTES = 4 << 20,
};

struct header {
    size_t charged;
    size_t mapped; /* 0 for a block from the heap */
};

bool work_spend(struct work *work, uint64_t positions) {
    if (positions > work->positions) {
        return false;
    }
    work->positions -= positions;
    return true;
}

void work_fail(struct work *work, enum work_failure failure) {
    enum work_failure none = WORK_OK;
    atomic_compare_exchange_strong(&work->failure, &none, failure);
}

void work_cancel(struct work *work) {
    work->failure = WORK_CANCELLED;
}

bool work_recover(struct work *work, enum work_failure failure) {
    return atomic_compare_exchange_strong(&work->failure, &failure, WORK_OK);
}

static bool pool_take(struct memory_pool *pool, size_t bytes) {
    size_t used = atomic_load(&pool->used);
    do {
        if (used > pool->limit - bytes) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

static void pool_reclaim(struct memory_pool *pool) {
    if (pool->reclaim) {
        pool->reclaim(pool->reclaim_context);
    }
}

bool pool_exceeds(struct memory_pool *pool, size_t bytes) {
    if (pool->used > bytes) {
        pool_reclaim(pool);
    }
    return pool->used > bytes;
}

static enum work_failure charge_pool(struct work *work, size_t bytes) {
    struct memory_pool *pool = work->pool;
    if (work->reserved) {
        pool->used += bytes;
        return WORK_OK;
    }
    if (bytes > pool->limit || work->held > pool->limit - bytes) {
        return WORK_TOO_LARGE;
    }
    if (pool_take(pool, bytes)) {
        return WORK_OK;
    }
    pool_reclaim(pool);
    if (pool_take(pool, bytes)) {
        return WORK_OK;
    }
    work->denied_bytes = work->held + bytes;
    return WORK_BUSY;
}

bool work_charge(struct work *work, size_t bytes) {
    enum work_failure refusal = work->pool ? charge_pool(work, bytes) : WORK_OK;
    if (refusal != WORK_OK) {
        work_fail(work, refusal);
        return false;
    }
    work->held += bytes;
    return true;
}

void work_refund(struct work *work, size_t bytes) {
    work->held -= bytes;
    if (work->pool) {
        work->pool->used -= bytes;
    }
}

void work_hand_over(struct work *from, struct work *to, size_t bytes) {
    from->held -= bytes;
    to->held += bytes;
}

static void *map_pages(size_t bytes, bool is_charged_whole) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | (is_charged_whole ? 0 : MAP_NORESERVE);
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (pages == MAP_FAILED) {
        return NULL;
    }
    if (!is_charged_whole) {
        madvise(pages, bytes, MADV_NOHUGEPAGE); /* a huge page would hold more than is charged */
    } else if (bytes >= HUGE_PAGES_FROM_BYTES) {
        /* A mapping's first fault locks the whole memory map, which other threads then wait for.
         * So it is made on a small page, which is cleared much sooner than a huge one. */
        ((volatile char *)pages)[bytes - 1] = 0;
        madvise(pages, bytes, MADV_HUGEPAGE);
    }
    return pages;
}

static struct header *header_of(void *block) {
    return (struct header *)((char *)block - HEADER_BYTES);
}

static void *new_block(struct work *work, struct header sizes) {
    if (!work_charge(work, sizes.charged)) {
        return NULL;
    }
    struct header *header = sizes.mapped ? map_pages(sizes.mapped, sizes.charged == sizes.mapped)
                                         : calloc(1, sizes.charged);
    if (!header) {
        work_refund(work, sizes.charged);
        work_fail(work, WORK_BUSY);
        return NULL;
    }
    *header = sizes;
    return (char *)header + HEADER_BYTES;
}

void *work_alloc(struct work *work, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) ||
        __builtin_add_overflow(bytes, HEADER_BYTES, &bytes)) {
        work_fail(work, WORK_TOO_LARGE);
        return NULL;
    }
    return new_block(work, (struct header){bytes, bytes < MAP_FROM_BYTES ? 0 : bytes});
}

void *work_resize(struct work *work, void *block, size_t count, size_t size) {
    void *resized = work_alloc(work, count, size);
    if (resized && block) {
        size_t old_bytes = header_of(block)->charged - HEADER_BYTES;
        memcpy(resized, block, old_bytes < count * size ? old_bytes : count * size);
        work_free(work, block);
    }
    return resized;
}

void *work_alloc_growing(struct work *work, size_t most) {
    return new_block(work, (struct header){HEADER_BYTES, HEADER_BYTES + most});
}

bool work_grow(struct work *work, void *block, size_t bytes) {
    struct header *header = header_of(block);
    if (bytes > header->mapped - header->charged) {
        work_fail(work, WORK_TOO_LARGE);
        return false;
    }
    if (!work_charge(work, bytes)) {
        return false;
    }
    header->charged += bytes;
    return true;
}

void work_free(struct work *work, void *block) {
    if (!block) {
        return;
    }
    struct header sizes = *header_of(block);
    if (sizes.mapped) {
        munmap(header_of(block), sizes.mapped);
    } else {
        free(header_of(block));
    }
    work_refund(work, sizes.charged);
}
