/* A solution as a list of tasks: short, however many moves it stands for. */
#pragma once

#include "solver/hanoi/task.h"
#include "solver/verdict.h"
#include "solver/work.h"

struct hanoi_plan {
    enum hanoi_rules rules;
    struct work *work;
    struct hanoi_task *tasks;
    size_t task_count, capacity;
    uint64_t skipped;    /* moves at the tasks' beginning that are no part of the solution */
    struct count length; /* of the solution */
    enum verdict optimal;
};

/* Appends a task, unless it has nothing to do. Running out of memory fails the plan's work. */
void hanoi_plan_add(struct hanoi_plan *plan, struct hanoi_task task);

/* Leaves the plan empty, and ready for other tasks. */
void hanoi_plan_clear(struct hanoi_plan *plan);
