#include "solver/hanoi/plan/plan.h"

#include "solver/array.h"

static void add_step(struct hanoi_plan *plan, struct hanoi_step step) {
    if (step.task.disks == 0 || step.task.from == step.task.to) {
        return;
    }
    if (ARRAY_RESERVE(plan->work, plan->steps, plan->step_capacity, plan->step_count + 1)) {
        plan->steps[plan->step_count++] = step;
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
    } else if (ARRAY_RESERVE(plan->work, plan->disk_lists, plan->list_capacity,
                             plan->listed_disks + task.disks)) {
        memcpy(plan->disk_lists + plan->listed_disks, disks, task.disks * sizeof *disks);
        add_step(plan, (struct hanoi_step){task, true, (uint32_t)plan->listed_disks});
        plan->listed_disks += task.disks;
    }
}

void hanoi_plan_clear(struct hanoi_plan *plan) {
    work_free(plan->work, plan->steps);
    work_free(plan->work, plan->disk_lists);
    *plan = (struct hanoi_plan){.rules = plan->rules, .work = plan->work};
}
