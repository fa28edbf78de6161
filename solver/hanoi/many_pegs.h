/* Frame–Stewart solutions: classic rules, four or more pegs, and a whole tower as the goal. */
#pragma once

#include "solver/hanoi/plan.h"

/* Where a position stands on a Frame–Stewart path. */
struct hanoi_waypoint {
    struct hanoi_task path;
    uint64_t moves_made;
    bool proved; /* the path is a shortest one, and so is any rest of it */
};

/* Finds a path to the goal that begins at the position, or a proved one that passes through it.
 * The second keeps hints exact along the way, at sizes that no search could reach. */
bool hanoi_find_waypoint(enum hanoi_rules rules, const struct hanoi_position *position,
                         const struct hanoi_position *goal, struct hanoi_waypoint *waypoint);

void hanoi_plan_from_waypoint(struct hanoi_plan *plan, const struct hanoi_waypoint *waypoint);
