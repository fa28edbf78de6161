/* A good solution between any two positions, under the classic rules on four or more pegs. It needs
 * no search, and is not proved shortest.
 *
 * It extends the Frame–Stewart method, and between two towers it is that method. The disks are
 * split into small and large ones just as a tower would be. The small ones are parked as a tower on
 * one peg, and the large ones move on the other pegs. Both jobs are smaller puzzles of the same
 * kind. There are up to three stages:
 *
 *   1. While large disks stand on every peg, one peg is cleared, by parking the disks that are
 *      smaller than its bottom one, part by part, on the others.
 *   2. With the small disks parked on the cleared peg, the large ones finish another peg.
 *   3. With the small disks parked on that finished peg, the large ones reach their goal.
 *
 * Then the small disks go to theirs. Where the goal is a tower, a cleared peg is a finished one, so
 * there is no second stage.
 *
 * Making the plan's first move and planning again, over and over, always reaches the goal. The
 * proof is by induction on the number of disks. The stage, and how the disks are split, depend on
 * nothing that the parking of smaller disks changes. While a group is being parked, its peg can
 * change only once: to the peg of its largest disk, which then never moves again. So it does get
 * parked. It stays there until the stage ends, and all that time the larger disks work on one and
 * the same smaller puzzle, whose end is the end of the stage. Stages never go back, because a
 * cleared or finished peg stays so under the parked disks. Any change here must keep all this. */
#pragma once

#include "solver/hanoi/plan/plan.h"

/* Returns the solution's length, and adds it to the plan unless that is NULL. It stops early, with
 * some length above `most`, if the solution is longer than that. */
uint64_t hanoi_parking_path(const struct hanoi_position *start, const struct hanoi_position *goal,
                            uint64_t most, struct hanoi_plan *plan, struct work *work);
