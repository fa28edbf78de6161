/* A distance table holds the fewest moves from every position to a tower, under the classic rules
 * on four or more pegs. It has one byte for each number of numbering.h, so one table serves every
 * goal peg and every smaller number of disks. For the two disks of the example there, it is
 * 0, 1, 3, 3, 2: disk 2 on a spare peg and disk 1 on the goal peg is number 2, and takes 3 moves.
 *
 * A shortest path is read from the table by always taking the first move, in order of its pegs,
 * that lowers the distance. So the path is the same whichever table gives it. */
#pragma once

#include "solver/hanoi/plan/plan.h"
#include "solver/hanoi/table/numbering.h"

struct hanoi_table {
    struct hanoi_numbering numbering;
    uint8_t entries[]; /* 1 + the distance, so that 0 can mean "not reached" during the build */
};

static inline size_t hanoi_table_bytes(int disks, int pegs) {
    struct hanoi_numbering numbering = hanoi_numbering(disks, pegs);
    return sizeof(struct hanoi_table) + hanoi_numbers_for(&numbering, disks);
}

/* The fewest moves that bring `disks` disks, which stand as `peg_of` says, onto the goal peg. */
static inline int hanoi_table_distance(const struct hanoi_table *table, const uint8_t *peg_of,
                                       int disks, int goal_peg) {
    return table->entries[hanoi_number_of(&table->numbering, peg_of, disks, goal_peg)] - 1;
}

/* Plans a shortest path that brings the start's smallest `disks` disks onto the goal peg. */
void hanoi_table_plan(const struct hanoi_table *table, const struct hanoi_position *start,
                      int disks, int goal_peg, struct hanoi_plan *plan);
