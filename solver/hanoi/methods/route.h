/* A route is the way that one disk takes between two of three pegs: straight, or by the third. A
 * disk can move only while all the smaller ones form a tower on the third peg, so its route decides
 * where that tower stands before and after it. */
#pragma once

#include "solver/hanoi/plan/task.h"

struct hanoi_route {
    int from, to;
    bool detour; /* by way of the third peg, with the tower crossing between the two moves */
};

static inline int hanoi_third_peg(int a, int b) {
    return 3 - a - b;
}

static inline struct hanoi_route hanoi_shortest_route(enum hanoi_rules rules, int from, int to) {
    return (struct hanoi_route){from, to, !hanoi_allows(rules, HANOI_MIN_PEGS, from, to)};
}

static inline int hanoi_tower_before(struct hanoi_route route) {
    return route.detour ? route.to : hanoi_third_peg(route.from, route.to);
}

static inline int hanoi_tower_after(struct hanoi_route route) {
    return route.detour ? route.from : hanoi_third_peg(route.from, route.to);
}

/* The disk's own moves, and in a detour those of the tower between them. */
static inline struct count hanoi_route_length(enum hanoi_rules rules, int disk,
                                              struct hanoi_route route) {
    struct count length = count_of(route.detour ? 2 : 1);
    if (route.detour) {
        count_add(&length, hanoi_tower_length(rules, disk, route.to, route.from));
    }
    return length;
}

/* A start's disks are gathered into a tower, and a goal's are scattered from one. */
enum hanoi_side { HANOI_GATHERING, HANOI_SCATTERING };

/* Adds the moves that a disk on another peg than its tower's contributes on that side: its route,
 * and the one crossing of the smaller disks between the route and the tower's peg. Returns where
 * the smaller disks have their tower at the route's other end. */
static inline int hanoi_add_disk_moves(enum hanoi_rules rules, enum hanoi_side side, int disk,
                                       int peg, int tower_peg, struct count *moves) {
    bool gathers = side == HANOI_GATHERING;
    struct hanoi_route route = gathers ? hanoi_shortest_route(rules, peg, tower_peg)
                                       : hanoi_shortest_route(rules, tower_peg, peg);
    int before = hanoi_tower_before(route);
    int after = hanoi_tower_after(route);
    count_add(moves, gathers ? hanoi_tower_length(rules, disk, after, tower_peg)
                             : hanoi_tower_length(rules, disk, tower_peg, before));
    if (route.detour) {
        count_add(moves, hanoi_tower_length(rules, disk, route.to, route.from));
    }
    mpn_add_1(moves->limbs, moves->limbs, COUNT_LIMBS, route.detour ? 2 : 1);
    return gathers ? before : after;
}
