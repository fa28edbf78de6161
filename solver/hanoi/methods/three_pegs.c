#include "solver/hanoi/methods/three_pegs.h"

#include "solver/hanoi/methods/route.h"

static void add_tower(struct hanoi_plan *plan, int disks, int from, int to) {
    hanoi_plan_add(plan, hanoi_task_tower(disks, HANOI_MIN_PEGS, from, to));
}

static void add_route(struct hanoi_plan *plan, int disk, struct hanoi_route route) {
    if (route.detour) {
        int third = hanoi_third_peg(route.from, route.to);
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
            peg = hanoi_tower_before(hanoi_shortest_route(plan->rules, start->peg_of[disk], peg));
        }
    }
    for (int disk = 0; disk < disks; disk++) {
        if (start->peg_of[disk] != targets[disk]) {
            struct hanoi_route route =
                hanoi_shortest_route(plan->rules, start->peg_of[disk], targets[disk]);
            add_route(plan, disk, route);
            add_tower(plan, disk, hanoi_tower_after(route), route.to);
        }
    }
}

/* From a tower of the smallest `disks` disks on `peg` to a position. */
static void add_scattering(struct hanoi_plan *plan, const struct hanoi_position *goal, int disks,
                           int peg) {
    for (int disk = disks - 1; disk >= 0; disk--) {
        if (goal->peg_of[disk] != peg) {
            struct hanoi_route route = hanoi_shortest_route(plan->rules, peg, goal->peg_of[disk]);
            add_tower(plan, disk, peg, hanoi_tower_before(route));
            add_route(plan, disk, route);
            peg = hanoi_tower_after(route);
        }
    }
}

/* Under the classic rules a disk that must move costs 2^disk moves, with those of the tower that
 * follows it. So a distance to a tower has a bit for each such disk. */
static struct count classic_distance_to_tower(const struct hanoi_position *position, int disks,
                                              int peg) {
    struct count distance = {{0}};
    for (int disk = disks - 1; disk >= 0; disk--) {
        bool moves = position->peg_of[disk] != peg;
        distance.limbs[disk / GMP_NUMB_BITS] |= (mp_limb_t)moves << disk % GMP_NUMB_BITS;
        peg = moves ? hanoi_third_peg(position->peg_of[disk], peg) : peg;
    }
    return distance;
}

/* The moves between the smallest `disks` disks of a position and their tower on a peg. */
static struct count side_length(enum hanoi_rules rules, enum hanoi_side side,
                                const struct hanoi_position *position, int disks, int peg) {
    if (rules == HANOI_CLASSIC) {
        return classic_distance_to_tower(position, disks, peg);
    }
    struct count length = {{0}};
    for (int disk = disks - 1; disk >= 0; disk--) {
        if (position->peg_of[disk] != peg) {
            peg = hanoi_add_disk_moves(rules, side, disk, position->peg_of[disk], peg, &length);
        }
    }
    return length;
}

static struct count path_length(enum hanoi_rules rules, const struct hanoi_position *start,
                                const struct hanoi_position *goal, int largest,
                                struct hanoi_route route) {
    struct count length = hanoi_route_length(rules, largest, route);
    struct count gathering =
        side_length(rules, HANOI_GATHERING, start, largest, hanoi_tower_before(route));
    struct count scattering =
        side_length(rules, HANOI_SCATTERING, goal, largest, hanoi_tower_after(route));
    count_add(&length, &gathering);
    count_add(&length, &scattering);
    return length;
}

struct path {
    struct hanoi_route route; /* of the largest unsettled disk */
    struct count length;
};

/* Under the classic rules that disk may do better to move twice (Romik, 2006). */
static struct path shortest_path(enum hanoi_rules rules, const struct hanoi_position *start,
                                 const struct hanoi_position *goal, int largest) {
    struct hanoi_route route =
        hanoi_shortest_route(rules, start->peg_of[largest], goal->peg_of[largest]);
    struct path path = {route, path_length(rules, start, goal, largest, route)};
    if (rules != HANOI_CLASSIC) {
        return path;
    }
    route.detour = true;
    struct path other = {route, path_length(rules, start, goal, largest, route)};
    return count_compare(&other.length, &path.length) < 0 ? other : path;
}

void hanoi_plan_three_pegs(struct hanoi_plan *plan, const struct hanoi_position *start,
                           const struct hanoi_position *goal) {
    int largest = hanoi_unsettled(start, goal) - 1;
    if (hanoi_is_tower(start) && hanoi_is_tower(goal)) {
        add_tower(plan, start->disks, start->peg_of[0], goal->peg_of[0]);
    } else if (largest >= 0) {
        struct hanoi_route route = shortest_path(plan->rules, start, goal, largest).route;
        add_gathering(plan, start, largest, hanoi_tower_before(route));
        add_route(plan, largest, route);
        add_scattering(plan, goal, largest, hanoi_tower_after(route));
    }
}

struct count hanoi_three_peg_distance(enum hanoi_rules rules, const struct hanoi_position *start,
                                      const struct hanoi_position *goal) {
    int largest = hanoi_unsettled(start, goal) - 1;
    return largest < 0 ? count_of(0) : shortest_path(rules, start, goal, largest).length;
}

void hanoi_plan_rightward(struct hanoi_plan *plan, const struct hanoi_position *start,
                          const struct hanoi_position *goal) {
    /* A pass is the shortest solution that takes an odd tower one peg right, an even one two. */
    int step = start->disks % 2 ? 1 : 2;
    for (int peg = start->peg_of[0]; peg != goal->peg_of[0]; peg = (peg + step) % 3) {
        add_tower(plan, start->disks, peg, (peg + step) % 3);
    }
}
