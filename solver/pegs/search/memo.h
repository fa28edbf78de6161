/* Remembers a byte for each position. It grows to a fixed limit and may forget, which costs a
 * search time but never its soundness. */
#pragma once

#include "solver/pegs/set.h"

enum { PEGS_BUCKET_SIZE = 7 };

/* One cache line. */
struct pegs_bucket {
    pegs_position positions[PEGS_BUCKET_SIZE];
    uint8_t values[PEGS_BUCKET_SIZE];
    uint8_t count;
};

struct pegs_memo {
    struct pegs_bucket *buckets;
    int bits; /* of a bucket's number */
    size_t count;
};

/* False if the work failed. */
bool pegs_memo_open(struct pegs_memo *memo, struct work *work);
void pegs_memo_close(struct pegs_memo *memo, struct work *work);

static inline struct pegs_bucket *pegs_memo_bucket(const struct pegs_memo *memo,
                                                   pegs_position position) {
    return &memo->buckets[pegs_hash(position) >> (64 - memo->bits)];
}

/* 0 for a position that it does not hold. */
static inline int pegs_memo_get(const struct pegs_memo *memo, pegs_position position) {
    const struct pegs_bucket *bucket = pegs_memo_bucket(memo, position);
    int value = 0;
#pragma GCC unroll 7
    for (int i = 0; i < PEGS_BUCKET_SIZE; i++) {
        value |= -(bucket->positions[i] == position) & bucket->values[i];
    }
    return value;
}

void pegs_memo_put(struct pegs_memo *memo, pegs_position position, int value, struct work *work);
