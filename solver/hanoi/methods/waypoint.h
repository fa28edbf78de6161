/* A waypoint is a position along a Frame–Stewart solution that is proved shortest, whichever spare
 * pegs that solution chooses. The rest of a shortest path is a shortest path too, so a waypoint's
 * distance is exact at sizes that no table or search could reach, and each move of the rest leads
 * to another waypoint. */
#pragma once

#include "solver/hanoi/plan/plan.h"

/* Under the classic rules on four or more pegs: the moves that remain from a waypoint, or 0 if the
 * position is none. The moves are put in the plan, which is empty, unless that is NULL. */
uint64_t hanoi_waypoint_path(const struct hanoi_position *position,
                             const struct hanoi_position *goal, struct hanoi_plan *plan);
