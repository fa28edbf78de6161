/* Counts every game from a position, by how it ends. */
#pragma once

#include "solver/pegs/board.h"

__extension__ typedef unsigned __int128 pegs_total;

/* Exact, or not known at all: a count that overflows or outruns the budget leaves no tally. */
struct pegs_tally {
    bool known;
    pegs_total games;
    pegs_total by_pegs_left[PEGS_MAX_HOLES + 1];
    pegs_total by_finish[PEGS_MAX_HOLES]; /* games that leave one peg, by its hole */
};

void pegs_tally(const struct pegs_board *board, pegs_position start, struct work *work,
                struct pegs_tally *tally);

static inline pegs_total pegs_tally_wins(const struct pegs_tally *tally, int finish) {
    return finish == PEGS_NO_HOLE ? tally->by_pegs_left[1] : tally->by_finish[finish];
}
