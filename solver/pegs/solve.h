/* The best game from a position, and what is proved about it. */
#pragma once

#include "solver/pegs/tally.h"
#include "solver/verdict.h"

struct pegs_puzzle {
    const struct pegs_board *board;
    pegs_position start;
    int finish; /* or PEGS_NO_HOLE */
};

enum pegs_minimize { PEGS_FEWEST_PEGS, PEGS_FEWEST_TURNS };

enum pegs_proof { PEGS_UNPROVED, PEGS_BY_SOLUTION, PEGS_BY_POSITION_CLASS, PEGS_BY_SEARCH };

struct pegs_solution {
    enum verdict solvable;
    enum pegs_proof proof;
    struct pegs_game game; /* always whole: a win, or else the fewest pegs found */
    bool optimal;          /* it is proved that no game is better */
    struct pegs_tally tally;
};

void pegs_solve(const struct pegs_puzzle *puzzle, enum pegs_minimize minimize, struct work *work,
                struct pegs_solution *solution);
