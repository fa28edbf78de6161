/* A block: the positions of one layer that share a rim, with the number of ways to each.
 *
 * Ways are kept in digits of 48 bits, only as many as the block needs, each in one word with its
 * position's core. The cores are kept again as columns of bits, 64 positions to a slice, so that
 * three words tell which of those positions allow a jump. */
#pragma once

#include "solver/pegs/count/split.h"
#include "solver/pegs/tally.h"

enum { PEGS_DIGIT_BITS = 64 - PEGS_CORE_HOLES };

struct pegs_slice {
    uint64_t columns[PEGS_CORE_HOLES + 1]; /* in the rim's column, every position has a peg */
};

struct pegs_block {
    int count, digits;
    uint64_t jumps[PEGS_JUMP_WORDS]; /* those that some position allows */
    struct pegs_slice slices[];      /* and after them `count` words for each digit */
};

/* A block in the making. Between blocks it is empty, and its sums are zero. */
struct pegs_draft {
    int count;
    pegs_core telling_bits;
    pegs_core *cores;
    pegs_total *ways;
    uint64_t *sums; /* of one digit, by a core's telling bits */
    int queued;
    uint64_t *queue; /* words that are yet to be added to the sums */
};

/* False if the work failed. Close it in either case. */
bool pegs_draft_open(struct pegs_draft *draft, const struct pegs_split *split, struct work *work);
void pegs_draft_close(struct pegs_draft *draft, struct work *work);

/* Adds one digit of the ways to each position of `source` that allows the jump, to the sum for
 * the position that the jump leaves, as a mirror shows it. Digit 0 must come first. */
void pegs_draft_add(struct pegs_draft *draft, const struct pegs_split *split,
                    const struct pegs_block *source, int digit, int jump, int mirror);

/* Moves the sums into the ways. False if they overflow. */
bool pegs_draft_carry(struct pegs_draft *draft, int digit);

int pegs_draft_digits(const struct pegs_draft *draft);

size_t pegs_block_bytes(int count, int digits);

/* Fills in a block from the draft, and adds the ways to positions that allow no jump to `ended`.
 * False if that overflows. */
bool pegs_block_fill(struct pegs_block *block, const struct pegs_draft *draft, int digits,
                     const struct pegs_split *split, pegs_position rim, pegs_total *ended);

static inline void pegs_block_prefetch(const struct pegs_block *block) {
    __builtin_prefetch(block);
    __builtin_prefetch(&block->slices[0].columns[PEGS_CORE_HOLES / 4]);
    __builtin_prefetch(&block->slices[0].columns[PEGS_CORE_HOLES * 3 / 4]);
}

pegs_core pegs_block_core(const struct pegs_block *block, int index);
pegs_total pegs_block_ways(const struct pegs_block *block, int index);
