#include "solver/work.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HEADER_BYTES = 64, /* holds the block's size, and keeps mapped blocks on a cache line */
    MAP_FROM_BYTES = 256 << 10,
    HUGE_PAGES_FROM_BYTES = 4 << 20,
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

static bool pool_take(struct memory_pool *pool, size_t bytes) {
    size_t used = atomic_load(&pool->used);
    do {
        if (used > pool->limit - bytes) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

bool work_charge(struct work *work, size_t bytes) {
    struct memory_pool *pool = work->pool;
    if (pool && work->reserved) {
        pool->used += bytes;
    } else if (pool && (bytes > pool->limit || work->held > pool->limit - bytes)) {
        work_fail(work, WORK_TOO_LARGE);
        return false;
    } else if (pool && !pool_take(pool, bytes)) {
        work_fail(work, WORK_BUSY);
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

static void *system_alloc(size_t bytes) {
    if (bytes < MAP_FROM_BYTES) {
        return calloc(1, bytes);
    }
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        return NULL;
    }
    if (bytes >= HUGE_PAGES_FROM_BYTES) {
        madvise(pages, bytes, MADV_HUGEPAGE);
    }
    return pages;
}

static size_t *header_of(void *block) {
    return (size_t *)((char *)block - HEADER_BYTES);
}

void *work_alloc(struct work *work, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) ||
        __builtin_add_overflow(bytes, HEADER_BYTES, &bytes)) {
        work_fail(work, WORK_TOO_LARGE);
        return NULL;
    }
    if (!work_charge(work, bytes)) {
        return NULL;
    }
    size_t *header = system_alloc(bytes);
    if (!header) {
        work_refund(work, bytes);
        work_fail(work, WORK_BUSY);
        return NULL;
    }
    *header = bytes;
    return (char *)header + HEADER_BYTES;
}

void *work_resize(struct work *work, void *block, size_t count, size_t size) {
    void *resized = work_alloc(work, count, size);
    if (resized && block) {
        size_t old_bytes = *header_of(block) - HEADER_BYTES;
        memcpy(resized, block, old_bytes < count * size ? old_bytes : count * size);
        work_free(work, block);
    }
    return resized;
}

void work_free(struct work *work, void *block) {
    if (!block) {
        return;
    }
    size_t *header = header_of(block);
    size_t bytes = *header;
    if (bytes < MAP_FROM_BYTES) {
        free(header);
    } else {
        munmap(header, bytes);
    }
    work_refund(work, bytes);
}
