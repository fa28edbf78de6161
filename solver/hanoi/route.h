/* One disk's way to another of three pegs. A disk can move only while all the smaller ones form a
 * tower on the third peg, so its route decides where that tower stands before and after it. */
#pragma once

#include "solver/hanoi/task.h"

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

/* The moves that carry the smallest `disks` disks, which may be none, to a different peg. */
static inline struct count hanoi_tower_length(enum hanoi_rules rules, int disks, int from, int to) {
    struct hanoi_task tower = hanoi_task_tower(disks, HANOI_MIN_PEGS, from, to);
    return hanoi_task_length(rules, &tower);
}

/* The disk's own moves, and in a detour those of the tower between them. */
static inline struct count hanoi_route_length(enum hanoi_rules rules, int disk,
                                              struct hanoi_route route) {
    struct count length = count_of(route.detour ? 2 : 1);
    if (route.detour) {
        struct count crossing = hanoi_tower_length(rules, disk, route.to, route.from);
        count_add(&length, &crossing);
    }
    return length;
}
