/* Every legal move from a position, best first. */
#pragma once

#include "solver/hanoi/solve.h"

struct hanoi_hint {
    struct hanoi_move move;
    struct hanoi_distance distance; /* after the move */
};

struct hanoi_hints {
    struct hanoi_distance distance;
    const struct hanoi_move *best; /* proved to bring the goal nearer, or NULL */
    size_t count;
    struct hanoi_hint hints[];
};

/* NULL if the work failed. Free it with work_free. */
struct hanoi_hints *hanoi_hints(const struct hanoi_puzzle *puzzle, struct work *work);
