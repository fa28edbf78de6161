/* A pattern is the list of moves that carries a small tower on three pegs. Nearly every move of a
 * long solution lies in one, so the cursor copies patterns in place of splitting tasks down to
 * single moves. The patterns are made once, at their first use. */
#pragma once

#include "solver/hanoi/plan/task.h"

enum { HANOI_PATTERN_MOVES = 255, HANOI_PATTERN_DISKS = 8 };

/* The tallest tower whose solutions are within HANOI_PATTERN_MOVES. */
static inline int hanoi_pattern_tallest(enum hanoi_rules rules) {
    return rules == HANOI_CLASSIC ? HANOI_PATTERN_DISKS : 5;
}

/* Writes all the moves of a task that is no single move, and returns their number;
 * or returns 0 if the task has no pattern, or more moves than `room`. */
size_t hanoi_pattern_copy(enum hanoi_rules rules, const struct hanoi_task *task,
                          struct hanoi_move *out, size_t room);
