/* Solutions on three pegs. None needs a search. */
#pragma once

#include "solver/hanoi/plan.h"

/* The shortest path between any two positions, under any rules. */
void hanoi_plan_three_pegs(struct hanoi_plan *plan, const struct hanoi_position *start,
                           const struct hanoi_position *goal);

/* The binary method between two whole towers: the smallest disk always steps to the right. */
void hanoi_plan_rightward(struct hanoi_plan *plan, const struct hanoi_position *start,
                          const struct hanoi_position *goal);
