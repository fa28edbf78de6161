/* Solves Hanoi puzzles and measures distances, by whichever method suits the position.
 *
 * The exact methods are formulas (three_pegs.h, waypoint.h), a distance table and a search. Past
 * their reach the classic rules still have a good solution (parking.h) and a lower bound, and where
 * those two meet, the distance is proved too. The choice depends on the puzzle, the budget and the
 * settings alone, and every function here makes the same choice. So a solution is called optimal
 * exactly where its start's distance is known.
 *
 * Making a solution's first move and solving again, over and over, always reaches the goal. The
 * good solution has that property by itself, until an exact method takes over. From then on each
 * move lowers the distance, and the exact methods never hand back: a waypoint leads to a waypoint,
 * and no shortest path unsettles a larger disk. */
#pragma once

#include "solver/hanoi/methods/search.h"
#include "solver/hanoi/table/shared.h"

enum hanoi_method { HANOI_SHORTEST, HANOI_RIGHTWARD };

/* Whether hanoi_solve needs no more than a formula: no table, no search and no long planning. */
bool hanoi_has_formula(const struct hanoi_puzzle *puzzle, const struct work *work);

/* Whether hanoi_solve succeeds on this budget, memory permitting. The classic rules always do. */
bool hanoi_fits(const struct hanoi_puzzle *puzzle, uint64_t positions);

/* Fills a plan, which the caller clears. False if the puzzle does not fit or the work failed.
 * HANOI_RIGHTWARD is for whole towers on three pegs under the classic rules. */
bool hanoi_solve(const struct hanoi_puzzle *puzzle, enum hanoi_method method, struct work *work,
                 struct hanoi_plan *plan);

/* Answers many questions about one puzzle's goal, with one search at most. Set the first two
 * members, and leave the rest zero. */
struct hanoi_solver {
    const struct hanoi_puzzle *puzzle;
    struct work *work;
    struct hanoi_search *search; /* begun when first needed */
    struct hanoi_table_holder table;
};

/* A number of moves that may not be known. */
struct hanoi_distance {
    bool known;
    struct count moves;
};

/* The proved fewest moves from a position to the goal. */
struct hanoi_distance hanoi_fewest_moves(struct hanoi_solver *solver,
                                         const struct hanoi_position *from);

/* The length of hanoi_solve's plan for the solver's puzzle, and whether that is optimal. Where that
 * is unknown, a shorter solution may well exist. */
struct hanoi_distance hanoi_best_known(struct hanoi_solver *solver, enum verdict *optimal);

/* That plan itself, which the caller clears. It does not say what is proved about it. */
struct hanoi_plan hanoi_solver_plan(struct hanoi_solver *solver);

/* The first move of that plan. False if it has none, or if the work failed. */
bool hanoi_first_move(struct hanoi_solver *solver, struct hanoi_move *move);

void hanoi_solver_free(struct hanoi_solver *solver);
