/* A board's jumps and symmetries, restated for the keys and blocks of one table, so that the build
 * needs only look-ups. They are made when a build begins and dropped when it ends.
 *
 * Facts about a key are kept for its low and its high half apart, and combine by sum, xor or and.
 * A key's *variant* is the part of the table's class that its outer holes must make up. It decides
 * which of the dependent holes have pegs, and so which bits of its block allow a jump. */
#pragma once

#include "solver/pegs/winnable/merge.h"
#include "solver/pegs/winnable/table.h"

enum {
    PEGS_HALF_KEYS = 1 << PEGS_MAX_INNER_HOLES / 2,
    PEGS_VARIANTS = 1 << PEGS_MAX_DEPENDENT_HOLES,
    PEGS_TABLE_JUMPS = 128, /* the most that a board with tables may have */
    PEGS_TABLE_JUMP_WORDS = PEGS_TABLE_JUMPS / 64,
};

struct pegs_half_key {
    uint64_t jumps[PEGS_TABLE_JUMP_WORDS]; /* that touch an inner hole, and this half allows */
    uint64_t class;
    int weight;
    uint32_t images[PEGS_MAX_SYMMETRIES]; /* whole keys */
};

struct pegs_table_rules {
    int low_bits, high_bits;
    struct pegs_half_key lows[PEGS_HALF_KEYS], highs[PEGS_HALF_KEYS];
    uint32_t key_flips[PEGS_TABLE_JUMPS];
    int outer_jump_count;
    int outer_jumps[PEGS_TABLE_JUMPS]; /* those that leave the key as it is */
    struct pegs_block_jump jumps[PEGS_VARIANTS][PEGS_TABLE_JUMPS];
    struct pegs_block_mirror mirrors[PEGS_MAX_SYMMETRIES][PEGS_VARIANTS];
};

/* NULL if the work failed. Free them with work_free. */
struct pegs_table_rules *pegs_table_rules_new(const struct pegs_board *board,
                                              const struct pegs_table *table, struct work *work);
