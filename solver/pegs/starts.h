/* The verdict and the tally for each start that has one empty hole, where the goal is any lone peg.
 * Only one of each set of symmetric starts is solved, and the others' tallies are its images. */
#pragma once

#include "solver/pegs/tally/tally.h"
#include "solver/verdict.h"

struct pegs_start {
    int hole;
    enum verdict solvable;
    struct pegs_tally tally;
};

struct pegs_starts {
    struct pegs_tally unique; /* summed over the distinct holes */
    struct pegs_tally all;    /* summed over every hole */
    int count;
    struct pegs_start starts[];
};

/* NULL if the work failed. Free it with work_free. */
struct pegs_starts *pegs_starts(const struct pegs_board *board, struct work *work);
