/* An iterator over the legal jumps of a position, in the board's order. It finds them 64 at a time
 * with the board's jump filters, and never tests a jump by itself. */
#pragma once

#include "solver/pegs/board/board.h"

struct pegs_moves {
    pegs_position position;
    uint64_t pending; /* legal jumps from the last filter used that are yet to be given */
    int filters_used;
};

static inline struct pegs_moves pegs_moves_from(pegs_position position) {
    return (struct pegs_moves){.position = position};
}

static inline uint64_t pegs_legal_jumps(const struct pegs_jump_filter *filter,
                                        pegs_position position) {
    uint64_t legal = UINT64_MAX;
    position >>= 4 * filter->first_nibble;
    for (int nibble = filter->first_nibble; nibble < filter->end_nibble; nibble += 4) {
        const uint64_t(*allowed)[16] = &filter->allowed[nibble];
        legal &= allowed[0][position & 15] & allowed[1][position >> 4 & 15] &
                 allowed[2][position >> 8 & 15] & allowed[3][position >> 12 & 15];
        position >>= 16;
    }
    return legal;
}

/* The index of the next legal jump, or PEGS_NO_JUMP. */
__attribute__((always_inline)) static inline int pegs_moves_next(const struct pegs_board *board,
                                                                 struct pegs_moves *moves) {
    while (!moves->pending) {
        if (moves->filters_used == board->filter_count) {
            return PEGS_NO_JUMP;
        }
        moves->pending = pegs_legal_jumps(&board->filters[moves->filters_used++], moves->position);
    }
    return 64 * (moves->filters_used - 1) + pegs_take_lowest(&moves->pending);
}

static inline int pegs_first_jump(const struct pegs_board *board, pegs_position position) {
    struct pegs_moves moves = pegs_moves_from(position);
    return pegs_moves_next(board, &moves);
}

static inline int pegs_legal_jump_count(const struct pegs_board *board, pegs_position position) {
    int count = 0;
    for (int i = 0; i < board->filter_count; i++) {
        count += pegs_count(pegs_legal_jumps(&board->filters[i], position));
    }
    return count;
}
