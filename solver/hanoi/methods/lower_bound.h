/* A number of moves that every solution is proved to need, under the classic rules on four or more
 * pegs, at any size.
 *
 * Taking disks out of a puzzle never makes it harder. So if the disks are divided into groups, each
 * group needs at least the moves that it would need alone, and these add up. Two divisions are
 * tried. Disks that share both their start and their goal form a tower, whose cost is known. And if
 * the goal is a tower, runs of consecutive disks are looked up in the small distance table. */
#pragma once

#include "solver/hanoi/position.h"
#include "solver/work.h"

/* Uses no table where the start is a tower. */
uint64_t hanoi_lower_bound(const struct hanoi_position *start, const struct hanoi_position *goal,
                           struct work *work);
