/* Chooses the method for a puzzle, and measures distances to its goal. */
#pragma once

#include "solver/hanoi/search.h"

enum hanoi_method { HANOI_SHORTEST, HANOI_RIGHTWARD };

bool hanoi_needs_search(const struct hanoi_puzzle *puzzle);

/* Whether hanoi_solve succeeds on this budget, memory permitting. */
bool hanoi_fits(const struct hanoi_puzzle *puzzle, uint64_t positions);

/* Fills a plan, which the caller clears. False if the puzzle does not fit or the work failed.
 * HANOI_RIGHTWARD is for whole towers on three pegs under the classic rules. */
bool hanoi_solve(const struct hanoi_puzzle *puzzle, enum hanoi_method method, struct work *work,
                 struct hanoi_plan *plan);

/* Measures from any positions to a puzzle's goal, with one search at most. */
struct hanoi_solver {
    const struct hanoi_puzzle *puzzle;
    struct work *work;
    struct hanoi_search *search; /* begun when first needed */
};

/* A number of moves that may not be known. */
struct hanoi_distance {
    bool known;
    struct count moves;
};

/* The proved fewest moves. */
struct hanoi_distance hanoi_fewest_moves(struct hanoi_solver *solver,
                                         const struct hanoi_position *from);

/* The length of hanoi_solve's plan for the solver's puzzle, and whether that is optimal,
 * which a search may prove where the formula does not. */
struct hanoi_distance hanoi_best_known(struct hanoi_solver *solver, enum verdict *optimal);

void hanoi_solver_free(struct hanoi_solver *solver);

/* Former names, until their last users have moved over. */
#define hanoi_ruler hanoi_solver
#define hanoi_measure hanoi_fewest_moves
#define hanoi_ruler_free hanoi_solver_free
