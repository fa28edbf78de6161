/* A disk can move only while all the smaller ones form a tower on the third peg. So once the route
 * of the largest unsettled disk is chosen, the rest is forced: gather the smaller disks, keep their
 * tower out of its way, then scatter them to the goal. */
#include "solver/hanoi/three_pegs.h"

static int third_peg(int a, int b) {
    return 3 - a - b;
}

/* One disk's way to another peg: straight, or by the third. */
struct route {
    int from, to;
    bool detour;
};

static struct route shortest_route(const struct hanoi_plan *plan, int from, int to) {
    return (struct route){from, to, !hanoi_allows(plan->rules, HANOI_MIN_PEGS, from, to)};
}

/* Where the smaller disks stand when the disk sets out, and when it arrives. */
static int tower_before(struct route route) {
    return route.detour ? route.to : third_peg(route.from, route.to);
}

static int tower_after(struct route route) {
    return route.detour ? route.from : third_peg(route.from, route.to);
}

static void add_tower(struct hanoi_plan *plan, int disks, int from, int to) {
    hanoi_plan_add(plan, hanoi_task_tower(disks, HANOI_MIN_PEGS, from, to));
}

static void add_route(struct hanoi_plan *plan, int disk, struct route route) {
    if (route.detour) {
        int third = third_peg(route.from, route.to);
        hanoi_plan_add(plan, hanoi_task_move(disk, route.from, third));
        add_tower(plan, disk, route.to, route.from);
        route.from = third;
    }
    hanoi_plan_add(plan, hanoi_task_move(disk, route.from, route.to));
}

/* From a position to a tower of its smallest `disks` disks on `peg`. */
static void add_gathering(struct hanoi_plan *plan, const struct hanoi_position *start, int disks,
                          int peg) {
    /* The larger disks decide where the smaller must gather, but the smaller move first. */
    uint8_t targets[HANOI_MAX_DISKS];
    for (int disk = disks - 1; disk >= 0; disk--) {
        targets[disk] = (uint8_t)peg;
        if (start->peg_of[disk] != peg) {
            peg = tower_before(shortest_route(plan, start->peg_of[disk], peg));
        }
    }
    for (int disk = 0; disk < disks; disk++) {
        if (start->peg_of[disk] != targets[disk]) {
            struct route route = shortest_route(plan, start->peg_of[disk], targets[disk]);
            add_route(plan, disk, route);
            add_tower(plan, disk, tower_after(route), route.to);
        }
    }
}

/* From a tower of the smallest `disks` disks on `peg` to a position. */
static void add_scattering(struct hanoi_plan *plan, const struct hanoi_position *goal, int disks,
                           int peg) {
    for (int disk = disks - 1; disk >= 0; disk--) {
        if (goal->peg_of[disk] != peg) {
            struct route route = shortest_route(plan, peg, goal->peg_of[disk]);
            add_tower(plan, disk, peg, tower_before(route));
            add_route(plan, disk, route);
            peg = tower_after(route);
        }
    }
}

static void add_path(struct hanoi_plan *plan, const struct hanoi_position *start,
                     const struct hanoi_position *goal, int largest, struct route route) {
    add_gathering(plan, start, largest, tower_before(route));
    add_route(plan, largest, route);
    add_scattering(plan, goal, largest, tower_after(route));
}

/* Under the classic rules the largest disk may do better to move twice (Romik, 2006). */
static void try_detour(struct hanoi_plan *plan, const struct hanoi_position *start,
                       const struct hanoi_position *goal, int largest) {
    struct hanoi_plan other = {.rules = plan->rules, .work = plan->work};
    struct route route = {start->peg_of[largest], goal->peg_of[largest], .detour = true};
    add_path(&other, start, goal, largest, route);
    if (count_compare(&other.length, &plan->length) < 0) {
        hanoi_plan_clear(plan);
        *plan = other;
    } else {
        hanoi_plan_clear(&other);
    }
}

void hanoi_plan_three_pegs(struct hanoi_plan *plan, const struct hanoi_position *start,
                           const struct hanoi_position *goal) {
    int largest = hanoi_unsettled(start, goal) - 1;
    if (hanoi_is_tower(start) && hanoi_is_tower(goal)) {
        add_tower(plan, start->disks, start->peg_of[0], goal->peg_of[0]);
    } else if (largest >= 0) {
        add_path(plan, start, goal, largest,
                 shortest_route(plan, start->peg_of[largest], goal->peg_of[largest]));
        if (plan->rules == HANOI_CLASSIC) {
            try_detour(plan, start, goal, largest);
        }
    }
    plan->optimal = VERDICT_YES;
}

void hanoi_plan_rightward(struct hanoi_plan *plan, const struct hanoi_position *start,
                          const struct hanoi_position *goal) {
    /* A pass is the shortest solution that takes an odd tower one peg right, an even one two. */
    int step = start->disks % 2 ? 1 : 2;
    for (int peg = start->peg_of[0]; peg != goal->peg_of[0]; peg = (peg + step) % 3) {
        add_tower(plan, start->disks, peg, (peg + step) % 3);
    }
    plan->optimal = plan->task_count <= 1 ? VERDICT_YES : VERDICT_NO;
}
