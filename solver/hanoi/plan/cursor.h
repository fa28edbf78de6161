/* Reads a plan's moves in order. The cursor splits tasks on a stack of its own, so it can pause
 * after any move, and it seeks by passing over whole tasks whose lengths it knows. It takes all its
 * memory when it is opened. */
#pragma once

#include "solver/hanoi/plan/plan.h"

struct hanoi_cursor {
    struct hanoi_plan plan;
    size_t next_step;         /* in the plan */
    struct hanoi_task *stack; /* what remains of the step that was begun last; soonest on top */
    size_t depth;
    const uint16_t *disk_list; /* of that step, or NULL if it has none */
};

/* Takes over the plan, even where it returns false because the work failed. */
bool hanoi_cursor_open(struct hanoi_cursor *cursor, const struct hanoi_plan *plan);

/* Passes over moves, or all that remain, without making them one by one.
 * `position` is the board before them, and becomes the board after them. */
void hanoi_cursor_skip(struct hanoi_cursor *cursor, struct count moves,
                       struct hanoi_position *position);

/* Returns how many it wrote: fewer than `count` only at the end. */
size_t hanoi_cursor_read(struct hanoi_cursor *cursor, struct hanoi_move *moves, size_t count);

/* On three pegs: if the next moves carry the tower of the smallest `disks` disks (two or more),
 * passes them and gives their task. */
bool hanoi_cursor_pass_tower(struct hanoi_cursor *cursor, int disks, struct hanoi_task *tower);

void hanoi_cursor_close(struct hanoi_cursor *cursor);
