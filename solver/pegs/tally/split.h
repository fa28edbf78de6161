/* Parts a board's holes into a small, busy core and a rim, for counting.
 *
 * Positions with the same pegs on the rim form a block. A jump takes all the positions of a block
 * that allow it into one other block, so hashing and mirroring are done once for the lot, and
 * what remains for each position is an addition in a table indexed by the core's pegs. */
#pragma once

#include "solver/pegs/symmetry.h"

enum {
    PEGS_CORE_HOLES = 16,
    PEGS_RIM_COLUMN = PEGS_CORE_HOLES, /* stands for any hole outside the core */
};

/* The pegs in the core, a bit for each of its columns. */
typedef uint16_t pegs_core;

struct pegs_split_jump {
    pegs_position rim_flip, rim_pegs; /* its holes on the rim, and those that must have pegs */
    struct pegs_images rim_flip_images;
    pegs_core core_flip;
    uint8_t from_column, over_column, to_column;
};

struct pegs_split {
    const struct pegs_board *board;
    struct pegs_symmetries symmetries; /* those of the start; each maps the core onto itself */
    pegs_position rim;
    int core_size;
    /* A block's positions share their class and their number of pegs. So the last few columns
     * follow from the rest, and these bits alone tell its cores apart. */
    pegs_core index_mask;
    uint8_t core_holes[PEGS_CORE_HOLES];
    pegs_core core_images[PEGS_MAX_SYMMETRIES][2][256]; /* by symmetry, of each byte of a core */
    struct pegs_split_jump jumps[];
};

/* NULL if the work failed. Free it with work_free. */
struct pegs_split *pegs_split_new(const struct pegs_board *board, pegs_position start,
                                  struct work *work);

pegs_core pegs_split_core(const struct pegs_split *split, pegs_position position);

static inline pegs_core pegs_core_image(const struct pegs_split *split, int symmetry,
                                        pegs_core core) {
    return split->core_images[symmetry][0][core & 255] | split->core_images[symmetry][1][core >> 8];
}
