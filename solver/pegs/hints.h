/* Every legal jump from a position, best first. */
#pragma once

#include "solver/pegs/solve.h"

/* Describes the position after the jump. */
struct pegs_hint {
    int jump; /* index into the board's jumps */
    enum verdict solvable;
    int fewest_pegs; /* proved, ignoring the finish; 0 if not known */
    struct pegs_tally tally;
};

struct pegs_hints {
    enum verdict solvable;
    int best; /* the jump that starts the best game found; -1 when the game is over */
    int count;
    struct pegs_hint hints[];
};

/* NULL if the work failed. Free it with work_free. */
struct pegs_hints *pegs_hints(const struct pegs_puzzle *puzzle, struct work *work);
