/* Numbers the positions of a puzzle whose goal is a tower, with one number for all positions that
 * differ only in which spare peg is which.
 *
 * The goal peg gets the label 0. Going from the largest disk to the smallest, each other peg gets
 * the next label when it is first met. The labels then form a restricted growth string, and its
 * number is its place among all such strings in dictionary order. For two disks and the goal C:
 *
 *     pegs of disks 2, 1   CC   CA CB   AC BC   AA BB   AB BA
 *     labels               00    01      10      11      12
 *     number                0     1       2       3       4
 *
 * Large disks on the goal peg are leading zeros. So a position keeps its number when they are
 * added, and a table for many disks begins with the table for fewer. */
#pragma once

#include "solver/hanoi/position.h"

enum {
    HANOI_NUMBERED_DISKS = 15,
    HANOI_MAX_LABELS = HANOI_NUMBERED_DISKS + 1,
};

struct hanoi_numbering {
    int disks;
    int labels; /* one for each peg, but no more than the disks can use */
    /* endings[k][u] is the number of ways to label k more disks, where the highest so far is u. */
    uint32_t endings[HANOI_NUMBERED_DISKS + 1][HANOI_MAX_LABELS];
};

/* The positions must be fewer than 2^32. */
struct hanoi_numbering hanoi_numbering(int disks, int pegs);

static inline uint32_t hanoi_numbers_for(const struct hanoi_numbering *numbering, int disks) {
    return numbering->endings[disks][0];
}

/* The number of the position of `disks` disks that `peg_of` gives, smallest first. */
uint32_t hanoi_number_of(const struct hanoi_numbering *numbering, const uint8_t *peg_of, int disks,
                         int goal_peg);

/* Writes the label of each of the numbering's disks, smallest first. Returns the highest. */
int hanoi_labels_of(const struct hanoi_numbering *numbering, uint32_t number, uint8_t *labels);
