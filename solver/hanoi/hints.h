/* Every legal move from a position, with the distance that it leaves, nearest first. One of them
 * is suggested: the first move of hanoi_solve's plan. Following the suggestions always reaches the
 * goal, and does so by a shortest path wherever the distance is known. */
#pragma once

#include "solver/hanoi/solve.h"

struct hanoi_hint {
    struct hanoi_move move;
    struct hanoi_distance distance; /* after the move */
};

struct hanoi_hints {
    struct hanoi_distance distance;
    const struct hanoi_move *suggested; /* NULL at the goal, and where there is no plan */
    const struct hanoi_move *best;      /* the same if it is proved to bring the goal nearer */
    size_t count;
    struct hanoi_hint hints[];
};

/* NULL if the work failed. Free it with work_free. */
struct hanoi_hints *hanoi_hints(const struct hanoi_puzzle *puzzle, struct work *work);
