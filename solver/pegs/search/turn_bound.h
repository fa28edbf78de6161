/* A lower bound on the turns that a win takes, where a turn is a run of jumps by one peg.
 *
 * A peg in a corner cannot be jumped over, so unless the goal lets it stay, it must begin a turn.
 * Two more arguments each count turns that other pegs begin, and the larger count is added:
 *
 * - Merson's regions. A region is a set of holes such that every jump over one of them starts or
 *   ends in another. While it is full, no peg from outside can take from it, so one of its own
 *   pegs must begin a turn.
 * - Peg types. A peg stays for ever among the holes that jumps can carry it to, which are its type.
 *   Suppose that only types without a corner can jump over some type, and that one turn takes at
 *   most k of its pegs. Then taking n of them needs n / k turns, rounded up.
 *
 * For example, number the 15-hole triangle row by row, and leave hole 5 empty. The corners 1, 11
 * and 15 have pegs: three turns. Each side has a full region of two holes ({2, 4}, {3, 6} and
 * {12, 13}), and no two of them overlap: three more. So a win takes at least six turns. */
#pragma once

#include "solver/pegs/board/goal.h"

enum { PEGS_MAX_REGIONS = 128, PEGS_MAX_TYPES = 4 };

/* A type of peg that no peg from a corner can jump over. */
struct pegs_peg_type {
    pegs_position holes;
    uint8_t turns[PEGS_MAX_HOLES + 1]; /* beside the corners', by the number of its pegs */
};

struct pegs_turn_bound {
    pegs_position corners; /* those in which a peg cannot stay */
    int region_count, type_count;
    pegs_position regions[PEGS_MAX_REGIONS]; /* smallest first; none has a corner */
    struct pegs_peg_type types[PEGS_MAX_TYPES];
};

/* The goal comes from pegs_goal_in_class. */
void pegs_turn_bound_prepare(struct pegs_turn_bound *bound, const struct pegs_board *board,
                             struct pegs_goal goal);

/* For a position with more pegs than the goal, whose first jump begins a turn. */
int pegs_least_turns(const struct pegs_turn_bound *bound, pegs_position position);
