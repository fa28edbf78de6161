/* Counts and draws the positions that one of the board's symmetries leaves as they are.
 *
 * The symmetry divides the holes into orbits, such as a hole and its mirror image. In such a
 * position each orbit is either full or empty. Counting the ways to reach each number of pegs, one
 * orbit after another, gives their number and lets one be drawn uniformly. */
#pragma once

#include "solver/pegs/board/symmetry.h"
#include "solver/prng.h"

/* `symmetry` is a number among the board's. */
uint64_t pegs_count_symmetric(const struct pegs_board *board, int symmetry, int pegs);

/* There must be at least one. */
pegs_position pegs_draw_symmetric(const struct pegs_board *board, int symmetry, int pegs,
                                  struct prng *prng);
