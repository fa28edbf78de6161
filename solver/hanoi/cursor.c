#include "solver/hanoi/cursor.h"

#include "solver/hanoi/pattern.h"

/* Each split takes a disk away at least, and leaves all its parts but the first waiting. */
static size_t deepest_stack(const struct hanoi_plan *plan) {
    size_t tallest = 0;
    for (size_t i = 0; i < plan->task_count; i++) {
        tallest = plan->tasks[i].disks > tallest ? plan->tasks[i].disks : tallest;
    }
    size_t waiting = plan->rules == HANOI_CLASSIC ? 2 : HANOI_MAX_PARTS - 1;
    return waiting * tallest + 1;
}

bool hanoi_cursor_open(struct hanoi_cursor *cursor, const struct hanoi_plan *plan) {
    *cursor = (struct hanoi_cursor){.plan = *plan};
    cursor->stack = work_alloc(plan->work, deepest_stack(plan), sizeof *cursor->stack);
    if (cursor->stack && plan->skipped) {
        struct hanoi_position unused;
        hanoi_cursor_skip(cursor, count_of(plan->skipped), &unused);
    }
    return cursor->stack != NULL;
}

/* The soonest task, left on top of the stack; NULL at the end. */
static const struct hanoi_task *peek(struct hanoi_cursor *cursor) {
    if (cursor->depth == 0) {
        if (cursor->next_task == cursor->plan.task_count) {
            return NULL;
        }
        cursor->stack[cursor->depth++] = cursor->plan.tasks[cursor->next_task++];
    }
    return &cursor->stack[cursor->depth - 1];
}

static void split_top(struct hanoi_cursor *cursor) {
    struct hanoi_task parts[HANOI_MAX_PARTS];
    int count = hanoi_task_split(cursor->plan.rules, &cursor->stack[--cursor->depth], parts);
    while (count > 0) {
        cursor->stack[cursor->depth++] = parts[--count];
    }
}

void hanoi_cursor_skip(struct hanoi_cursor *cursor, struct count moves,
                       struct hanoi_position *position) {
    const struct hanoi_task *task = NULL;
    while (!mpn_zero_p(moves.limbs, COUNT_LIMBS) && (task = peek(cursor))) {
        struct count length = hanoi_task_length(cursor->plan.rules, task);
        if (count_take(&moves, &length)) {
            hanoi_task_apply(task, position);
            cursor->depth--;
        } else {
            split_top(cursor);
        }
    }
}

size_t hanoi_cursor_read(struct hanoi_cursor *cursor, struct hanoi_move *moves, size_t count) {
    size_t made = 0;
    const struct hanoi_task *task = NULL;
    while (made < count && (task = peek(cursor))) {
        size_t length = 1;
        if (hanoi_task_is_move(task)) {
            moves[made] = (struct hanoi_move){task->smallest, task->from, task->to};
        } else {
            length = hanoi_pattern_copy(cursor->plan.rules, task, moves + made, count - made);
        }
        if (length) {
            made += length;
            cursor->depth--;
        } else {
            split_top(cursor);
        }
    }
    return made;
}

bool hanoi_cursor_pass_tower(struct hanoi_cursor *cursor, int disks, struct hanoi_task *tower) {
    const struct hanoi_task *task = NULL;
    while ((task = peek(cursor)) && task->disks > disks) {
        split_top(cursor);
    }
    if (!task || task->disks != disks) {
        return false;
    }
    *tower = cursor->stack[--cursor->depth];
    return true;
}

void hanoi_cursor_close(struct hanoi_cursor *cursor) {
    work_free(cursor->plan.work, cursor->stack);
    hanoi_plan_clear(&cursor->plan);
}
