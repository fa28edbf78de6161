#include "solver/hanoi/plan/cursor.h"

#include "solver/hanoi/plan/pattern.h"

/* Each split takes a disk away at least, and leaves all its parts but the first waiting. */
static size_t deepest_stack(const struct hanoi_plan *plan) {
    size_t tallest = 0;
    for (size_t i = 0; i < plan->step_count; i++) {
        tallest = plan->steps[i].task.disks > tallest ? plan->steps[i].task.disks : tallest;
    }
    size_t waiting = plan->rules == HANOI_CLASSIC ? 2 : HANOI_MAX_PARTS - 1;
    return waiting * tallest + 1;
}

bool hanoi_cursor_open(struct hanoi_cursor *cursor, const struct hanoi_plan *plan) {
    *cursor = (struct hanoi_cursor){.plan = *plan};
    cursor->stack = work_alloc(plan->work, deepest_stack(plan), sizeof *cursor->stack);
    return cursor->stack != NULL;
}

/* The soonest task, left on top of the stack; NULL at the end. */
static const struct hanoi_task *peek(struct hanoi_cursor *cursor) {
    if (cursor->depth == 0) {
        if (cursor->next_step == cursor->plan.step_count) {
            return NULL;
        }
        const struct hanoi_step *step = &cursor->plan.steps[cursor->next_step++];
        cursor->stack[cursor->depth++] = step->task;
        cursor->disk_list = step->has_list ? cursor->plan.disk_lists + step->list : NULL;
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

static void apply(const struct hanoi_cursor *cursor, const struct hanoi_task *task,
                  struct hanoi_position *position) {
    if (!cursor->disk_list) {
        memset(position->peg_of + task->smallest, task->to, task->disks);
        return;
    }
    for (int i = task->smallest; i < task->smallest + task->disks; i++) {
        position->peg_of[cursor->disk_list[i]] = task->to;
    }
}

void hanoi_cursor_skip(struct hanoi_cursor *cursor, struct count moves,
                       struct hanoi_position *position) {
    const struct hanoi_task *task = NULL;
    while (!mpn_zero_p(moves.limbs, COUNT_LIMBS) && (task = peek(cursor))) {
        struct count length = hanoi_task_length(cursor->plan.rules, task);
        if (count_take(&moves, &length)) {
            apply(cursor, task, position);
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
        for (size_t i = made; cursor->disk_list && i < made + length; i++) {
            moves[i].disk = cursor->disk_list[moves[i].disk];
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
