#include "solver/pegs/search/memo.h"

enum {
    FIRST_BITS = 6,
    MAX_BITS = 22, /* 256 MiB */
    GROWTH_BITS = 2,
    GROW_AT_LOAD = 4, /* positions to a bucket */
};

bool pegs_memo_open(struct pegs_memo *memo, struct work *work) {
    *memo = (struct pegs_memo){.bits = FIRST_BITS};
    memo->buckets = work_alloc(work, (size_t)1 << memo->bits, sizeof *memo->buckets);
    return memo->buckets != NULL;
}

void pegs_memo_close(struct pegs_memo *memo, struct work *work) {
    work_free(work, memo->buckets);
}

/* The position with the fewest pegs is the quickest to search again. */
static int cheapest_slot(const struct pegs_bucket *bucket) {
    int cheapest = 0;
    for (int i = 1; i < PEGS_BUCKET_SIZE; i++) {
        if (pegs_count(bucket->positions[i]) < pegs_count(bucket->positions[cheapest])) {
            cheapest = i;
        }
    }
    return cheapest;
}

static void place(struct pegs_memo *memo, pegs_position position) {
    struct pegs_bucket *bucket = pegs_memo_bucket(memo, position);
    int slot = 0;
#pragma GCC unroll 8
    for (int i = 0; i < PEGS_BUCKET_SIZE; i++) {
        slot += bucket->positions[i] != 0;
    }
    bucket->positions[slot < PEGS_BUCKET_SIZE ? slot : cheapest_slot(bucket)] = position;
    memo->count += slot < PEGS_BUCKET_SIZE;
}

static void grow(struct pegs_memo *memo, struct work *work) {
    struct pegs_memo grown = {.bits = memo->bits + GROWTH_BITS};
    grown.buckets = work_alloc(work, (size_t)1 << grown.bits, sizeof *grown.buckets);
    if (!grown.buckets) {
        return;
    }
    for (size_t i = 0; i < (size_t)1 << memo->bits && !work_failed(work); i++) {
        const struct pegs_bucket *bucket = &memo->buckets[i];
        for (int slot = 0; slot < PEGS_BUCKET_SIZE && bucket->positions[slot]; slot++) {
            place(&grown, bucket->positions[slot]);
        }
    }
    pegs_memo_close(memo, work);
    *memo = grown;
}

void pegs_memo_add(struct pegs_memo *memo, pegs_position position, struct work *work) {
    place(memo, position);
    if (memo->count >> memo->bits >= GROW_AT_LOAD && memo->bits < MAX_BITS && !work_failed(work)) {
        grow(memo, work);
    }
}
