/* An exact breadth-first search, backwards from the goal, for any pegs and rules. It goes only as
 * far as it is asked to, and one search serves any number of starts. */
#pragma once

#include "solver/hanoi/plan.h"

/* The most disks that a search may take on with this budget. A position costs about pegs^2 / 16,
 * since each pair of pegs is tried. */
int hanoi_search_capacity(int pegs, uint64_t positions);

struct hanoi_search;

/* Only the smallest `disks` disks, 1 or more, will move. NULL if the work failed. */
struct hanoi_search *hanoi_search_new(enum hanoi_rules rules, const struct hanoi_position *goal,
                                      int disks, struct work *work);

/* Plans a shortest path from a start whose other disks are where the goal has them. */
void hanoi_search_plan(struct hanoi_search *search, const struct hanoi_position *start,
                       struct hanoi_plan *plan);

void hanoi_search_free(struct hanoi_search *search);
