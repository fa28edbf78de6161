/* Counts every game from a position, by how it ends.
 *
 * The number of ways to reach each position is carried forward one jump at a time, with two layers
 * of positions in memory (see tally/split.h for how a layer is stored). A tally is exact or not
 * known at all, and which of the two never depends on the number of threads. */
#pragma once

#include "solver/pegs/board/goal.h"

/* Whether a request wants tallies, which often cost far more than its verdicts. */
enum pegs_detail { PEGS_WITH_TALLIES, PEGS_VERDICTS_ONLY };

/* All zeros if a count overflows or outruns the budget. */
struct pegs_tally {
    bool known;
    pegs_total games; /* played until no jump is left, whatever the goal */
    pegs_total wins;  /* the ways to reach the goal */
    pegs_total by_pegs_left[PEGS_MAX_HOLES + 1];
    pegs_total by_finish[PEGS_MAX_HOLES]; /* games that leave one peg, by its hole */
};

void pegs_tally(const struct pegs_puzzle *puzzle, struct work *work, struct pegs_tally *tally);
