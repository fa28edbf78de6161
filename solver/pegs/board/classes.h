/* Position classes, which rule out most finishes without any search.
 *
 * Read a position as a vector over GF(2), a bit for each hole. A jump adds the vector of its three
 * holes, so a position's remainder modulo the span of all jumps never changes in a game. That
 * remainder is its class. A goal of another class cannot be reached. */
#pragma once

#include "solver/pegs/board/board.h"

/* Fills in the board's classes from its jumps. */
void pegs_classes_find(struct pegs_board *board);

/* A position's class, given the class of a lone peg in each hole, in any one basis. */
uint64_t pegs_class_sum(const uint64_t *hole_classes, pegs_position position);

uint64_t pegs_class_of(const struct pegs_board *board, pegs_position position);

/* The holes in which the class lets a last peg stand: at most `finish`, if that is a hole. */
pegs_position pegs_class_finishes(const struct pegs_board *board, pegs_position position,
                                  int finish);

/* No game from the position leaves fewer pegs than this: 1, 2 or 3. */
int pegs_class_fewest_pegs(const struct pegs_board *board, pegs_position position);
