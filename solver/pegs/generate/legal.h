/* Counts a position's legal jumps. */
#pragma once

#include "solver/pegs/board/moves.h"

static inline int pegs_legal_jump_count(const struct pegs_board *board, pegs_position position) {
    int count = 0;
    for (struct pegs_moves moves = pegs_moves_from(position);
         pegs_moves_next(board, &moves) != PEGS_NO_JUMP;) {
        count++;
    }
    return count;
}
