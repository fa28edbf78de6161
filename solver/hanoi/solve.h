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
struct hanoi_ruler {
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
struct hanoi_distance hanoi_measure(struct hanoi_ruler *ruler, const struct hanoi_position *from);

/* The length of hanoi_solve's plan for the ruler's puzzle, and whether that is optimal,
 * which a search may prove where the formula does not. */
struct hanoi_distance hanoi_best_known(struct hanoi_ruler *ruler, enum verdict *optimal);

void hanoi_ruler_free(struct hanoi_ruler *ruler);
