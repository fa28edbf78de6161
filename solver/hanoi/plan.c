#include "solver/hanoi/plan.h"

void hanoi_plan_add(struct hanoi_plan *plan, struct hanoi_task task) {
    if (task.disks == 0 || task.from == task.to) {
        return;
    }
    if (plan->task_count == plan->capacity) {
        size_t capacity = plan->capacity ? 4 * plan->capacity : 4;
        struct hanoi_task *tasks = work_resize(plan->work, plan->tasks, capacity, sizeof *tasks);
        if (!tasks) {
            return;
        }
        plan->tasks = tasks;
        plan->capacity = capacity;
    }
    plan->tasks[plan->task_count++] = task;
    struct count length = hanoi_task_length(plan->rules, &task);
    count_add(&plan->length, &length);
}

void hanoi_plan_clear(struct hanoi_plan *plan) {
    work_free(plan->work, plan->tasks);
    *plan = (struct hanoi_plan){.rules = plan->rules, .work = plan->work};
}
