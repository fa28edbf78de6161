/* The linear relaxation of a game: jumps may be made in any order, and in fractions.
 *
 * If even that cannot reach a finish, its dual solution is a pagoda function that shows it. */
#pragma once

#include "solver/pegs/board.h"

struct pegs_relaxation;

/* NULL if the work failed. Free it with work_free. */
struct pegs_relaxation *pegs_relaxation_new(const struct pegs_board *board, pegs_position finishes,
                                            struct work *work);

/* True if the position seems lost, with a weight from -1 to 1 for each hole as the reason.
 * This is floating-point work, so it proves nothing until the weights are checked. */
bool pegs_relaxation_refute(struct pegs_relaxation *relaxation, pegs_position position,
                            float *weights);
