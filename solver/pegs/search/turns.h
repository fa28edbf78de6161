/* The win in the fewest turns, by exhaustive search. */
#pragma once

#include "solver/pegs/solve.h"

/* Returns a proved lower bound on the turns of a win. Unless that takes more than about `allowance`
 * positions of the budget, it is exact, and `win` is replaced with a win that short. */
int pegs_fewest_turns(const struct pegs_puzzle *puzzle, uint64_t allowance, struct work *work,
                      struct pegs_game *win);
