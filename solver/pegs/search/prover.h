/* An exhaustive depth-first search for a win. What it proves on the way it remembers, so one
 * prover serves all the positions of a game, and a search that ran out can be taken up again. */
#pragma once

#include "solver/pegs/board.h"
#include "solver/verdict.h"

enum { PEGS_ANY_TURNS = 2 * PEGS_MAX_HOLES };

struct pegs_prover;

/* A win leaves one peg, in one of `finishes`. NULL if the work failed. */
struct pegs_prover *pegs_prover_new(const struct pegs_board *board, pegs_position finishes,
                                    struct work *work);
void pegs_prover_free(struct pegs_prover *prover);

/* Whether a position of two pegs or more can be won in at most `turns`; a yes fills in `win`.
 * Visits about `allowance` positions at most, and pays for them from the work's budget. */
enum verdict pegs_prove(struct pegs_prover *prover, pegs_position start, int turns,
                        uint64_t allowance, struct pegs_game *win);
