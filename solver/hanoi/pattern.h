/* The moves of small three-peg towers, ready to copy. Nearly every move of a long solution lies
 * in one, so copying them spares nearly all of the splitting. */
#pragma once

#include "solver/hanoi/task.h"

/* Writes all the moves of a task that is no single move, and returns their number;
 * or returns 0 if the task has no pattern, or more moves than `room`. */
size_t hanoi_pattern_copy(enum hanoi_rules rules, const struct hanoi_task *task,
                          struct hanoi_move *out, size_t room);
