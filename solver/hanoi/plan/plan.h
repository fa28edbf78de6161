/* A plan is a solution written as a list of tasks. It is short, however many moves it stands for:
 * the 2^1000 - 1 moves of a tower on three pegs are one task. A cursor turns it into moves. */
#pragma once

#include "solver/hanoi/plan/task.h"
#include "solver/verdict.h"
#include "solver/work.h"

/* A task counts its disks as if they were consecutive. Where they are not, the step has a list, and
 * the task's disk k stands for the list's disk k. */
struct hanoi_step {
    struct hanoi_task task;
    bool has_list;
    uint32_t list; /* where it begins in the plan's `disk_lists` */
};

struct hanoi_plan {
    enum hanoi_rules rules;
    struct work *work;
    struct hanoi_step *steps;
    size_t step_count, step_capacity;
    uint16_t *disk_lists;
    size_t listed_disks, list_capacity;
    struct count length;

    /* What is proved about the plan. hanoi_solve sets these. */
    struct count lower_bound; /* no solution has fewer moves */
    enum verdict optimal;
};

/* Appends a task, unless it has nothing to do. Running out of memory fails the plan's work. */
void hanoi_plan_add(struct hanoi_plan *plan, struct hanoi_task task);

/* The same for a task whose disks are those of a rising list. Its `smallest` is 0. */
void hanoi_plan_add_listed(struct hanoi_plan *plan, struct hanoi_task task, const uint16_t *disks);

/* Leaves the plan empty, and ready for other tasks. */
void hanoi_plan_clear(struct hanoi_plan *plan);
