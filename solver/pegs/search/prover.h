/* An exhaustive depth-first search for a win, and so the way in which a loss is proved.
 *
 * It prunes with pagoda functions, and keeps a transposition table of the positions that it has
 * proved lost, up to symmetry. So one prover serves all the positions of a game, and a search that
 * ran out can be taken up again. The win that it finds is the first in the order of the jumps. */
#pragma once

#include "solver/pegs/board/goal.h"
#include "solver/verdict.h"

struct pegs_prover;

/* The goal comes from pegs_goal_in_class. NULL if the work failed. */
struct pegs_prover *pegs_prover_new(const struct pegs_board *board, struct pegs_goal goal,
                                    struct work *work);
void pegs_prover_free(struct pegs_prover *prover);

/* Whether a position with more pegs than the goal can be won; a yes fills in `win`. Spends about
 * `allowance` positions of the budget at most. */
enum verdict pegs_prove(struct pegs_prover *prover, pegs_position start, uint64_t allowance,
                        struct pegs_game *win);
