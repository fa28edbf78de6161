/* The inner loop of a table's build (partition.h explains blocks and free holes). A position is
 * winnable if one jump leads to a winnable one, so the bits of the block after a jump are moved
 * into place and added to the block before it.
 *
 * A jump flips the same free holes in every position that allows it. That is one exchange of words
 * and one shift within them, for the whole block; a mask drops the positions that forbid it. */
#pragma once

#include "solver/pegs/winnable/partition.h"

enum {
    PEGS_BLOCK_BITS = 1 << PEGS_MAX_FREE_HOLES,
    PEGS_BLOCK_WORDS = PEGS_BLOCK_BITS / 64,
};

/* What a jump does to a block. */
struct pegs_block_jump {
    uint64_t allowed[PEGS_BLOCK_WORDS];
    uint32_t word_flips; /* a position's word, xor this, is its word after the jump */
    uint32_t rotation;   /* to the right, from its bit after the jump to its bit before */
};

/* For each bit of a block, where it lies in the block of the key's mirror image. */
struct pegs_block_mirror {
    uint8_t bytes[PEGS_BLOCK_BITS]; /* counted from the least significant of the first word */
    uint8_t masks[PEGS_BLOCK_BITS];
};

struct pegs_merge {
    uint64_t *before;
    const uint64_t *after; /* may be the same block */
    const struct pegs_block_jump *jump;
    const struct pegs_block_mirror *mirror; /* NULL unless `after` is a mirror image */
};

enum pegs_instructions { PEGS_FASTEST_INSTRUCTIONS, PEGS_PORTABLE_INSTRUCTIONS };

/* Carries out merges in order, on blocks of so many words. */
typedef void pegs_merger(const struct pegs_merge *merges, int count, int words);

/* The fastest uses AVX2 where the processor has it. All give the same bits. */
pegs_merger *pegs_merger_for(enum pegs_instructions instructions, int words);
