/* The linear relaxation of a game, in which jumps may be made in any order and in fractions. It is
 * solved by the simplex method. If even such a game cannot reach the goal, the dual solution is a
 * pagoda function that shows it. */
#pragma once

#include "solver/pegs/board/goal.h"

struct pegs_relaxation;

/* The goal comes from pegs_goal_in_class. NULL if the work failed. Free it with work_free. */
struct pegs_relaxation *pegs_relaxation_new(const struct pegs_board *board, struct pegs_goal goal,
                                            struct work *work);

/* True if the position seems lost, with a weight from -1 to 1 for each hole as the reason.
 * This is floating-point work, so it proves nothing until the weights are checked. */
bool pegs_relaxation_refute(struct pegs_relaxation *relaxation, pegs_position position,
                            float *weights);
