/* The request's budget of positions, from which small boards are exempt. */
#pragma once

#include "solver/pegs/board.h"

/* What each kind of step counts as, in positions, so that a budget means about the same time
 * however it is spent. */
enum {
    PEGS_SEARCH_PRICE = 3,       /* a position whose jumps a beam or the prover tries */
    PEGS_SLOT_PRICE = 2,         /* a slot in the tables of the search for fewest turns */
    PEGS_BLOCK_PRICE = 6,        /* a block of a tally, beside 1 for each of its positions */
    PEGS_RELAXATION_PRICE = 300, /* a linear program */
};

static inline bool pegs_is_exempt(const struct pegs_board *board) {
    return board->layout.holes <= PEGS_EXEMPT_HOLES;
}

/* The positions that may still be visited. */
uint64_t pegs_budget_left(const struct pegs_board *board, const struct work *work);

/* Pays for positions that were visited. If they were more than is left, takes all that is left
 * and returns false. */
bool pegs_budget_pay(const struct pegs_board *board, struct work *work, uint64_t positions);

/* Whether a search by layers will surely need more than `left`, going by the prices of its last
 * two layers. `pegs` is the latest's. */
bool pegs_budget_is_hopeless(uint64_t before, uint64_t latest, int pegs, double left);
