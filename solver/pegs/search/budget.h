/* How the peg solvers spend a request's budget of positions. Steps are priced by what they do and
 * never by the clock, so the point at which an answer becomes unknown depends on the request alone.
 * Boards of up to PEGS_EXEMPT_HOLES are always solved whole, and pay nothing. */
#pragma once

#include "solver/pegs/board/board.h"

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

/* The same, less a reserve. None if the work has failed. */
uint64_t pegs_budget_spare(const struct pegs_board *board, const struct work *work,
                           uint64_t reserve);

/* What an exhaustive search leaves for the steps after it, in case it cannot finish. */
static inline uint64_t pegs_budget_reserve(const struct work *work) {
    return work->positions / 8;
}

/* Pays for positions that were visited. If they were more than is left, takes all that is left
 * and returns false. */
bool pegs_budget_pay(const struct pegs_board *board, struct work *work, uint64_t positions);

/* Whether a search by layers will surely need more than `left`. `before` and `latest` are the
 * prices of its last two layers, and the positions of the latest have `pegs` pegs. */
bool pegs_budget_is_hopeless(uint64_t before, uint64_t latest, int pegs, double left);
