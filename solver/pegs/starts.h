/* The verdict and the tally for every distinct starting hole. */
#pragma once

#include "solver/pegs/tally.h"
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
