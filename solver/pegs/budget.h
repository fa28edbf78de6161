/* The request's budget of positions, from which small boards are exempt. */
#pragma once

#include "solver/pegs/board.h"

static inline bool pegs_is_exempt(const struct pegs_board *board) {
    return board->layout.holes <= PEGS_EXEMPT_HOLES;
}

/* The positions that may still be visited. */
static inline uint64_t pegs_budget_left(const struct pegs_board *board, const struct work *work) {
    return pegs_is_exempt(board) ? UINT64_MAX : work->positions;
}

/* Pays for positions that were visited, with all that is left if they were more. */
static inline void pegs_budget_pay(const struct pegs_board *board, struct work *work,
                                   uint64_t positions) {
    if (!pegs_is_exempt(board) && !work_spend(work, positions)) {
        work->positions = 0;
    }
}
