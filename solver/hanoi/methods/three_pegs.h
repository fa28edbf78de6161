/* Shortest solutions on three pegs, between any two positions and under any rules, with no search.
 *
 * Once the route of the largest unsettled disk is chosen, the rest is forced: gather the smaller
 * disks into a tower, keep that tower out of the disk's way, then scatter them to the goal. */
#pragma once

#include "solver/hanoi/plan/plan.h"

void hanoi_plan_three_pegs(struct hanoi_plan *plan, const struct hanoi_position *start,
                           const struct hanoi_position *goal);

/* The length of that plan. It takes no memory, and time in proportion to the disks. */
struct count hanoi_three_peg_distance(enum hanoi_rules rules, const struct hanoi_position *start,
                                      const struct hanoi_position *goal);

/* The binary method between two whole towers, in which the smallest disk always steps to the right.
 * It may take twice the fewest moves. */
void hanoi_plan_rightward(struct hanoi_plan *plan, const struct hanoi_position *start,
                          const struct hanoi_position *goal);
