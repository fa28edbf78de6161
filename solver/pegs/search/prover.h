/* An exhaustive depth-first search for a win. It remembers the positions that it proves lost, so
 * one prover serves all the positions of a game, and a search that ran out can be taken up again.
 */
#pragma once

#include "solver/pegs/board.h"
#include "solver/verdict.h"

struct pegs_prover;

/* A win leaves one peg, in one of `finishes`. NULL if the work failed. */
struct pegs_prover *pegs_prover_new(const struct pegs_board *board, pegs_position finishes,
                                    struct work *work);
void pegs_prover_free(struct pegs_prover *prover);

/* Whether a position of two pegs or more can be won; a yes fills in `win`. Spends about
 * `allowance` positions of the budget at most. */
enum verdict pegs_prove(struct pegs_prover *prover, pegs_position start, uint64_t allowance,
                        struct pegs_game *win);
