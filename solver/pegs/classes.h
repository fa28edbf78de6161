/* Position classes. A jump flips three holes, so over GF(2) a game only ever adds jumps to its
 * start: a position's remainder modulo the span of the jumps, its class, never changes. */
#pragma once

#include "solver/pegs/board.h"

/* Fills in the board's classes from its jumps. */
void pegs_classes_find(struct pegs_board *board);

/* The holes in which the class lets a last peg stand: at most `finish`, if that is a hole. */
pegs_position pegs_class_finishes(const struct pegs_board *board, pegs_position position,
                                  int finish);

/* No game from the position leaves fewer pegs than this: 1, 2 or 3. */
int pegs_class_fewest_pegs(const struct pegs_board *board, pegs_position position);
