#include "solver/hanoi/plan/plan.h"

/* Returns the array with room for `count` items, or NULL if the work failed. */
static void *with_room(struct work *work, void *items, size_t *capacity, size_t count,
                       size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    items = work_resize(work, items, 2 * count + 2, item_size);
    if (items) {
        *capacity = 2 * count + 2;
    }
    return items;
}

static void add_step(struct hanoi_plan *plan, struct hanoi_step step) {
    if (step.task.disks == 0 || step.task.from == step.task.to) {
        return;
    }
    struct hanoi_step *steps = with_room(plan->work, plan->steps, &plan->step_capacity,
                                         plan->step_count + 1, sizeof *steps);
    if (steps) {
        plan->steps = steps;
        steps[plan->step_count++] = step;
        struct count length = hanoi_task_length(plan->rules, &step.task);
        count_add(&plan->length, &length);
    }
}

void hanoi_plan_add(struct hanoi_plan *plan, struct hanoi_task task) {
    add_step(plan, (struct hanoi_step){.task = task});
}

void hanoi_plan_add_listed(struct hanoi_plan *plan, struct hanoi_task task, const uint16_t *disks) {
    bool consecutive = disks[task.disks - 1] - disks[0] == task.disks - 1;
    if (consecutive) {
        task.smallest = disks[0];
        hanoi_plan_add(plan, task);
        return;
    }
    uint16_t *lists = with_room(plan->work, plan->disk_lists, &plan->list_capacity,
                                plan->listed_disks + task.disks, sizeof *lists);
    if (lists) {
        plan->disk_lists = lists;
        memcpy(lists + plan->listed_disks, disks, task.disks * sizeof *disks);
        add_step(plan, (struct hanoi_step){task, true, (uint32_t)plan->listed_disks});
        plan->listed_disks += task.disks;
    }
}

void hanoi_plan_clear(struct hanoi_plan *plan) {
    work_free(plan->work, plan->steps);
    work_free(plan->work, plan->disk_lists);
    *plan = (struct hanoi_plan){.rules = plan->rules, .work = plan->work};
}
