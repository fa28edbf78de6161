/* Solves a puzzle: finds a win, or else the game that leaves the fewest pegs, and says what is
 * proved about it. The verdict has first call on the budget. Then come the fewest turns if they
 * are asked for, the tally, and the search for fewer pegs. */
#pragma once

#include "solver/pegs/tally/tally.h"
#include "solver/verdict.h"

enum pegs_minimize { PEGS_FEWEST_PEGS, PEGS_FEWEST_TURNS };

enum pegs_proof { PEGS_UNPROVED, PEGS_BY_SOLUTION, PEGS_BY_POSITION_CLASS, PEGS_BY_SEARCH };

struct pegs_solution {
    enum pegs_minimize minimize; /* as it was asked */
    enum pegs_detail detail;     /* likewise */
    enum verdict solvable;
    enum pegs_proof proof;
    struct pegs_game game; /* a win, or else the whole game with the fewest pegs that was found */
    bool optimal;          /* it is proved that no game is better by what was minimized */
    int least_turns;       /* that any win needs; -1 unless turns were minimized and it is won */
    struct pegs_tally tally;
};

/* The solution is void if the work failed. */
void pegs_solve(const struct pegs_puzzle *puzzle, enum pegs_minimize minimize,
                enum pegs_detail detail, struct work *work, struct pegs_solution *solution);
