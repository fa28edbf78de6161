/* A beam search: plays all games at once, jump by jump, keeping only the likeliest positions. */
#pragma once

#include "solver/pegs/solve.h"

/* Wide enough to drop nothing on a board that is exempt from budgets. */
enum { PEGS_BEAM_MAX_WIDTH = 1 << 19 };

/* What makes a position likely: the weights of its faults. */
struct pegs_taste {
    int distance;  /* of the pegs from the finish, or else from the centre, squared */
    int perimeter; /* of the groups of pegs */
    int corners;   /* pegs that cannot be jumped over */
    int turns;     /* taken so far */
};

struct pegs_beam_result {
    struct pegs_game game; /* a win, or else a longest game that it saw */
    bool exhaustive;       /* nothing was dropped, so no game is better */
    uint64_t visited;
};

/* Visits at most `width` positions for each peg. The result is void if the work failed. */
struct pegs_beam_result pegs_beam(const struct pegs_puzzle *puzzle, int width,
                                  struct pegs_taste taste, struct work *work);
