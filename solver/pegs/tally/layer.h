/* A layer is every position that some number of jumps reaches, kept in blocks, with the number of
 * ways to each. This module makes the next layer from one, on several threads.
 *
 * Rims that a symmetry of the start makes alike share a block, so the ways that are stored for a
 * position may include those of its images. Sums over a layer, or over all images, are exact. */
#pragma once

#include "solver/parallel.h"
#include "solver/pegs/board/set.h"
#include "solver/pegs/tally/arena.h"
#include "solver/pegs/tally/block.h"

/* The same whatever the number of threads, so that limits on it are too. */
struct pegs_layer_size {
    uint64_t positions, bytes;
};

/* All zeros is an empty layer. */
struct pegs_layer {
    struct pegs_set rims;
    struct pegs_block **blocks; /* by the number of their rim */
    struct pegs_arena arena;
    struct pegs_layer_size size;
    pegs_total ended; /* games that end here */
};

/* What one count needs for all of its layers. */
struct pegs_counter {
    const struct pegs_split *split;
    struct work *work;
    struct pegs_builder builders[PARALLEL_MAX_THREADS]; /* opened as the layers grow */
};

/* The layer of the start alone, reached in so many ways. False if the work failed. */
bool pegs_layer_start(struct pegs_counter *counter, pegs_position start, pegs_total ways,
                      struct pegs_layer *layer);

/* Replaces `next` with the layer after `source`. False if that would pass the limit, if a count
 * overflows or if the work failed. */
bool pegs_layer_advance(struct pegs_counter *counter, const struct pegs_layer *source,
                        struct pegs_layer_size limit, struct pegs_layer *next);

/* The ways to reach a position, which is 0 if the layer lacks it. */
pegs_total pegs_layer_ways(const struct pegs_split *split, const struct pegs_layer *layer,
                           pegs_position position);

void pegs_layer_free(struct pegs_layer *layer, struct work *work);
