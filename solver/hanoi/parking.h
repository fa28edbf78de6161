/* A good solution between any two positions, under the classic rules on four or more pegs. It needs
 * no search, and is not proved shortest.
 *
 * It extends the Frame–Stewart method, and between two towers it is that method. The disks are
 * split into small and large ones just as a tower would be. The small ones are parked as a tower on
 * one peg, and the large ones move on the other pegs. Both jobs are smaller puzzles of the same
 * kind. The large disks go through up to three stages:
 *
 *   1. While they stand on every peg, they clear one.
 *   2. With the small disks parked on the cleared peg, they bring some other peg to its goal.
 *   3. With the small disks parked on that finished peg, they reach their goal.
 *
 * Then the small disks go to theirs. Where the goal is a tower, a cleared peg is a finished one, so
 * there is no second stage.
 *
 * Making the plan's first move and planning again, over and over, always reaches the goal. The
 * proof is by induction on the number of disks. The split depends on the numbers of disks and pegs
 * alone, and the stage on the large disks alone. While the large disks stand still, the parking peg
 * can change only once: to the peg of the largest small disk, which then never moves again. So the
 * small disks get parked. They stay parked until the stage ends, and all that time the large disks
 * work on one and the same smaller puzzle, whose end is the end of the stage. Stages never go back,
 * because a cleared or finished peg stays so under the parked disks. */
#pragma once

#include "solver/hanoi/plan.h"

/* Returns the solution's length, and adds it to the plan unless that is NULL. It stops early, with
 * some length above `most`, if the solution is longer than that. */
uint64_t hanoi_parking_path(const struct hanoi_position *start, const struct hanoi_position *goal,
                            uint64_t most, struct hanoi_plan *plan, struct work *work);
