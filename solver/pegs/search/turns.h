/* Finds the win in the fewest turns, by iterative deepening.
 *
 * Each pass goes forward one jump at a time, and keeps every position that might still win in so
 * many turns: those that neither a pagoda function nor the bound on turns rules out. A pass that
 * finds no win proves that one more turn is needed. */
#pragma once

#include "solver/pegs/board/goal.h"

/* Returns a proved lower bound on the turns of a win. Unless that takes more than about `allowance`
 * positions of the budget, it is exact, and `win` is replaced with a win that short. */
int pegs_fewest_turns(const struct pegs_puzzle *puzzle, uint64_t allowance, struct work *work,
                      struct pegs_game *win);
