/* Draws puzzles on three pegs, under any rules and with any number of disks, by counting.
 *
 * A distance on three pegs is a sum with a term for each disk: going from the largest disk down,
 * each one's peg decides what it adds, and where the smaller ones must form their tower. So the
 * positions are the paths through a graph with a level for each disk, whose nodes say how many
 * moves are still to be accounted for. Few such remainders can still come out right, so the levels
 * are narrow. Counting the paths from each node leads straight to the position of any rank, in the
 * order of their pegs from the largest disk down.
 *
 * For example, take three disks, the classic rules, a tower on C as the goal, and the distance 5.
 * Disk 3 is on A or B, which adds 4 and leaves 1. Disk 2 must then be on the other of the two,
 * since it would add 2 elsewhere. Disk 1 is on either of the pegs but that one: four starts in all.
 */
#pragma once

#include "solver/hanoi/position.h"
#include "solver/prng.h"
#include "solver/work.h"

/* The greatest distance of any start from this goal, and from any goal. */
struct count hanoi_three_peg_farthest(enum hanoi_rules rules, const struct hanoi_position *goal);
struct count hanoi_three_peg_diameter(enum hanoi_rules rules, int disks);

struct hanoi_three_peg_draws;

/* NULL if the work failed. */
struct hanoi_three_peg_draws *hanoi_three_peg_draws_new(enum hanoi_rules rules, int disks,
                                                        struct work *work);

/* Draws one of the goals that have a start at the distance, which is from 1 to the diameter. */
void hanoi_three_peg_draw_goal(struct hanoi_three_peg_draws *draws, const struct count *distance,
                               struct prng *prng, struct hanoi_position *goal);

/* Draws one of the starts at the distance, which is from 1 to the goal's farthest. */
void hanoi_three_peg_draw_start(struct hanoi_three_peg_draws *draws,
                                const struct hanoi_position *goal, const struct count *distance,
                                struct prng *prng, struct hanoi_position *start);

void hanoi_three_peg_draws_free(struct hanoi_three_peg_draws *draws);
