/* The prover's transposition table: a hash table of positions, in buckets of one cache line. It
 * grows to a fixed limit, and a full bucket forgets its position with the fewest pegs. Forgetting
 * costs a search time, but never makes it wrong. */
#pragma once

#include "solver/pegs/board/set.h"

enum { PEGS_BUCKET_SIZE = 8 };

/* One cache line, filled from the front. 0 is no position. */
struct pegs_bucket {
    pegs_position positions[PEGS_BUCKET_SIZE];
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

static inline bool pegs_memo_has(const struct pegs_memo *memo, pegs_position position) {
    const struct pegs_bucket *bucket = pegs_memo_bucket(memo, position);
    bool found = false;
#pragma GCC unroll 8
    for (int i = 0; i < PEGS_BUCKET_SIZE; i++) {
        found |= bucket->positions[i] == position;
    }
    return found;
}

void pegs_memo_add(struct pegs_memo *memo, pegs_position position, struct work *work);
