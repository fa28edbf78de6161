#include "solver/hanoi/methods/lower_bound.h"

#include "solver/hanoi/frame_stewart.h"
#include "solver/hanoi/table/shared.h"

static uint64_t bound_by_towers(const struct hanoi_position *start,
                                const struct hanoi_position *goal, int disks) {
    int pegs = start->pegs;
    uint16_t heights[HANOI_MAX_PEGS * HANOI_MAX_PEGS]; /* by from * pegs + to */
    memset(heights, 0, (size_t)(pegs * pegs) * sizeof *heights);
    uint64_t bound = 0;
    uint64_t disturbed = 0; /* pegs that a larger disk must leave or reach */
    for (int disk = disks - 1; disk >= 0; disk--) {
        int from = start->peg_of[disk];
        int to = goal->peg_of[disk];
        if (from != to) {
            heights[from * pegs + to]++;
            disturbed |= hanoi_peg_bit(from) | hanoi_peg_bit(to);
        } else if (disturbed & hanoi_peg_bit(from)) {
            bound += 2; /* it is in place, but must make way and come back */
        }
    }
    for (int i = 0; i < pegs * pegs; i++) {
        bound += heights[i] ? frame_stewart_lower_bound(heights[i], pegs) : 0;
    }
    return bound;
}

static uint64_t bound_by_table(const struct hanoi_table *table, const struct hanoi_position *start,
                               int disks, int goal_peg) {
    uint64_t bound = 0;
    while (disks > 0) {
        int run = disks < table->numbering.disks ? disks : table->numbering.disks;
        disks -= run;
        bound += (uint64_t)hanoi_table_distance(table, start->peg_of + disks, run, goal_peg);
    }
    return bound;
}

uint64_t hanoi_lower_bound(const struct hanoi_position *start, const struct hanoi_position *goal,
                           struct work *work) {
    int disks = hanoi_unsettled(start, goal);
    uint64_t by_towers = bound_by_towers(start, goal, disks);
    const struct hanoi_table *table = hanoi_has_tower(goal, disks) && !hanoi_is_tower(start)
                                          ? hanoi_small_table(start->pegs, work)
                                          : NULL;
    uint64_t by_table = table ? bound_by_table(table, start, disks, goal->peg_of[0]) : 0;
    return by_table > by_towers ? by_table : by_towers;
}
