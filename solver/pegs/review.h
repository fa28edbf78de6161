/* Whether a game in progress can still be won, and where it was lost. */
#pragma once

#include "solver/pegs/solve.h"

struct pegs_review {
    enum verdict solvable; /* after the last move */
    int lost_by; /* where that is "no": the fewest moves after which the loss is proved; else -1 */
};

/* `played` holds legal moves from the puzzle's start. */
struct pegs_review pegs_review(const struct pegs_puzzle *puzzle, const struct pegs_game *played,
                               struct work *work);
