/* The criteria that a drawn peg puzzle must meet, as well as being winnable. */
#pragma once

#include "solver/pegs/board/board.h"

enum { PEGS_USUAL_PUZZLE_PEGS = 10 };

/* Both ends belong to it. */
struct pegs_range {
    bool asked;
    double least, most;
};

struct pegs_criteria {
    int finish; /* or PEGS_NO_HOLE */
    /* If not asked: the most pegs up to PEGS_USUAL_PUZZLE_PEGS that can be had. */
    struct pegs_range pegs;
    bool symmetric;
    struct pegs_range winning_jumps, win_chance;
};

static inline bool pegs_range_admits(struct pegs_range range, double value) {
    return !range.asked || (range.least <= value && value <= range.most);
}
