/* A lower bound on the turns that a win takes, from Merson's regions.
 *
 * A region is a set of holes such that every jump over one of them starts or ends in another.
 * While it is full, no peg can come from outside and take from it, so one of its own pegs must
 * begin a turn. Full regions that do not overlap need a turn each. */
#pragma once

#include "solver/pegs/board.h"

enum { PEGS_MAX_REGIONS = 128 };

struct pegs_regions {
    pegs_position corners; /* the regions of one hole, which is never jumped over */
    int count;
    pegs_position larger[PEGS_MAX_REGIONS]; /* the others, smallest first */
};

void pegs_regions_find(const struct pegs_board *board, struct pegs_regions *regions);

/* For a position of two pegs or more. */
static inline int pegs_regions_least_turns(const struct pegs_regions *regions,
                                           pegs_position position) {
    int turns = pegs_count(position & regions->corners);
    for (int i = 0; i < regions->count; i++) {
        bool full = (position & regions->larger[i]) == regions->larger[i];
        turns += full;
        position ^= regions->larger[i] & -(pegs_position)full;
    }
    return turns;
}
