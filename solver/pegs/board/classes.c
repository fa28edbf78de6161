#include "solver/pegs/board/classes.h"

/* Gaussian elimination. classes[h] is always the remainder of hole h modulo the jumps so far. */
void pegs_classes_find(struct pegs_board *board) {
    uint64_t *classes = board->classes;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        classes[hole] = pegs_bit(hole);
    }
    for (int i = 0; i < board->jump_count; i++) {
        struct pegs_jump jump = board->jumps[i];
        uint64_t remainder = classes[jump.from] ^ classes[jump.over] ^ classes[jump.to];
        uint64_t pivot = remainder & -remainder;
        for (int hole = 0; pivot && hole < board->layout.holes; hole++) {
            classes[hole] ^= classes[hole] & pivot ? remainder : 0;
        }
    }
}

uint64_t pegs_class_sum(const uint64_t *hole_classes, pegs_position position) {
    uint64_t sum = 0;
    while (position) {
        sum ^= hole_classes[pegs_take_lowest(&position)];
    }
    return sum;
}

uint64_t pegs_class_of(const struct pegs_board *board, pegs_position position) {
    return pegs_class_sum(board->classes, position);
}

static pegs_position holes_of_class(const struct pegs_board *board, uint64_t wanted) {
    pegs_position holes = 0;
    for (int hole = 0; hole < board->layout.holes; hole++) {
        holes |= board->classes[hole] == wanted ? pegs_bit(hole) : 0;
    }
    return holes;
}

pegs_position pegs_class_finishes(const struct pegs_board *board, pegs_position position,
                                  int finish) {
    pegs_position holes = holes_of_class(board, pegs_class_of(board, position));
    return finish == PEGS_NO_HOLE ? holes : holes & pegs_bit(finish);
}

int pegs_class_fewest_pegs(const struct pegs_board *board, pegs_position position) {
    uint64_t wanted = pegs_class_of(board, position);
    if (holes_of_class(board, wanted)) {
        return 1;
    }
    for (int hole = 0; hole < board->layout.holes; hole++) {
        if (holes_of_class(board, wanted ^ board->classes[hole]) & ~pegs_bit(hole)) {
            return 2;
        }
    }
    return 3;
}
