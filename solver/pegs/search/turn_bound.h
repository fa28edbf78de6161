/* A lower bound on the turns that a win takes.
 *
 * A peg in a corner cannot be taken there, so it must begin a turn. Beside those turns, there must
 * be enough others for each of two reasons:
 *
 * - Merson's regions. Every jump over a hole of a region starts or ends in another. While it is
 *   full, no peg can come from outside and take from it, so one of its own must begin a turn.
 * - Kinds. A peg stays among the holes that jumps can take it to, its kind. Where a kind is taken
 *   only by kinds that have no corner, its pegs need turns of theirs, a few at a time. */
#pragma once

#include "solver/pegs/board.h"

enum { PEGS_MAX_REGIONS = 128, PEGS_MAX_PREY = 4 };

/* A kind that the corners' pegs cannot take. */
struct pegs_prey {
    pegs_position holes;
    uint8_t turns[PEGS_MAX_HOLES + 1]; /* beside the corners', by the number of its pegs */
};

struct pegs_turn_bound {
    pegs_position corners;
    int region_count, prey_count;
    pegs_position regions[PEGS_MAX_REGIONS]; /* smallest first; none has a corner */
    struct pegs_prey prey[PEGS_MAX_PREY];
};

void pegs_turn_bound_prepare(struct pegs_turn_bound *bound, const struct pegs_board *board,
                             pegs_position finishes);

/* For a position of two pegs or more, whose first jump begins a turn. */
int pegs_least_turns(const struct pegs_turn_bound *bound, pegs_position position);
