/* Every legal jump from a position, with what is known of the position after it.
 *
 * The jumps share one budget and one prover, so a loss proved for one helps the others. They are
 * listed with wins first and losses last, then by the fewest pegs, then in the board's order. */
#pragma once

#include "solver/pegs/tally/tally.h"
#include "solver/verdict.h"

/* Describes the position after the jump. */
struct pegs_hint {
    int jump; /* index into the board's jumps */
    enum verdict solvable;
    int fewest_pegs; /* proved, whatever the goal; 0 if not known */
    struct pegs_tally tally;
};

struct pegs_hints {
    enum pegs_detail detail; /* as it was asked */
    enum verdict solvable;
    int best; /* starts the best game found; PEGS_NO_JUMP when the game is over or the goal met */
    int count;
    struct pegs_hint hints[];
};

/* Whether the hints would take no search, since a shared table that is built has their verdicts. */
bool pegs_hints_are_ready(const struct pegs_puzzle *puzzle, enum pegs_detail detail,
                          const struct work *work);

/* NULL if the work failed. Free it with work_free. */
struct pegs_hints *pegs_hints(const struct pegs_puzzle *puzzle, enum pegs_detail detail,
                              struct work *work);
