/* An exact breadth-first search, backwards from the goal, for any pegs and rules. It keeps one byte
 * for every position, so its size is known beforehand. It goes only as far as it is asked to, and
 * one search serves any number of starts. */
#pragma once

#include "solver/hanoi/plan/plan.h"

/* The number of positions, for disks that are within some budget's capacity. */
static inline uint64_t hanoi_search_size(int disks, int pegs) {
    uint64_t size = 1;
    while (disks-- > 0) {
        size *= (uint64_t)pegs;
    }
    return size;
}

/* What visiting so many positions takes from a budget. Each pair of pegs is tried in each. */
static inline uint64_t hanoi_search_cost(int pegs, uint64_t positions) {
    return (positions * (uint64_t)pegs * (uint64_t)pegs + 15) / 16;
}

/* The most disks whose every position a budget can visit. */
int hanoi_search_capacity(int pegs, uint64_t positions);

struct hanoi_search;

/* Only the smallest `disks` disks, 1 or more, will move. NULL if the work failed. */
struct hanoi_search *hanoi_search_new(enum hanoi_rules rules, const struct hanoi_position *goal,
                                      int disks, struct work *work);

/* The fewest moves from a start whose other disks are where the goal has them. The moves are added
 * to the plan, unless that is NULL. */
uint64_t hanoi_search_path(struct hanoi_search *search, const struct hanoi_position *start,
                           struct hanoi_plan *plan);

/* Goes one move farther from the goal, and returns the positions there in no particular order. Each
 * is a number in base `pegs` whose last digit is the smallest disk's peg. There are none past the
 * farthest position, or if the work failed. They last until the search is next used. */
const uint32_t *hanoi_search_advance(struct hanoi_search *search, size_t *count);

void hanoi_search_free(struct hanoi_search *search);
