#include "solver/hanoi/many_pegs.h"

#include "solver/hanoi/frame_stewart.h"

/* Whether two positions differ in the task's disks at most. */
static bool agree_outside(const struct hanoi_task *task, const struct hanoi_position *a,
                          const struct hanoi_position *b) {
    int end = task->smallest + task->disks;
    return memcmp(a->peg_of, b->peg_of, task->smallest) == 0 &&
           memcmp(a->peg_of + end, b->peg_of + end, (size_t)(a->disks - end)) == 0;
}

/* Descends into the first part of each task that leaves the position's other disks in place. */
static bool locate(const struct hanoi_position *position, struct hanoi_waypoint *waypoint) {
    struct hanoi_task task = waypoint->path;
    struct hanoi_position board = hanoi_tower(position->disks, position->pegs, task.from);
    while (memcmp(board.peg_of, position->peg_of, (size_t)board.disks) != 0) {
        if (hanoi_task_is_move(&task)) {
            waypoint->moves_made++;
            return position->peg_of[task.smallest] == task.to;
        }
        struct hanoi_task parts[HANOI_MAX_PARTS];
        int count = hanoi_task_split(HANOI_CLASSIC, &task, parts);
        int part = 0;
        for (; part < count && !agree_outside(&parts[part], &board, position); part++) {
            struct count length = hanoi_task_length(HANOI_CLASSIC, &parts[part]);
            waypoint->moves_made += count_clamp(&length);
            hanoi_task_apply(&parts[part], &board);
        }
        if (part == count) {
            return false;
        }
        task = parts[part];
    }
    return true;
}

bool hanoi_find_waypoint(enum hanoi_rules rules, const struct hanoi_position *position,
                         const struct hanoi_position *goal, struct hanoi_waypoint *waypoint) {
    if (rules != HANOI_CLASSIC || !hanoi_is_tower(goal)) {
        return false;
    }
    int to = goal->peg_of[0];
    bool proved = frame_stewart_is_proved(goal->disks, goal->pegs);
    if (hanoi_is_tower(position)) {
        int from = position->peg_of[0];
        *waypoint = (struct hanoi_waypoint){hanoi_task_tower(goal->disks, goal->pegs, from, to),
                                            .proved = proved};
        return true;
    }
    for (int from = 0; proved && from < goal->pegs; from++) {
        *waypoint = (struct hanoi_waypoint){hanoi_task_tower(goal->disks, goal->pegs, from, to),
                                            .proved = true};
        if (from != to && locate(position, waypoint)) {
            return true;
        }
    }
    return false;
}

void hanoi_plan_from_waypoint(struct hanoi_plan *plan, const struct hanoi_waypoint *waypoint) {
    hanoi_plan_add(plan, waypoint->path);
    struct count made = count_of(waypoint->moves_made);
    count_take(&plan->length, &made);
    plan->skipped = waypoint->moves_made;
    plan->optimal = waypoint->proved ? VERDICT_YES : VERDICT_UNKNOWN;
}
