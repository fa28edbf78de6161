/* The numbers behind the Frame–Stewart method for four or more pegs. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint64_t frame_stewart_length(int disks, int pegs);

/* How many of a tower's disks (two or more) are set aside while the rest move. */
int frame_stewart_top(int disks, int pegs);

/* Bousch proved the method shortest on four pegs. With a spare peg for every disk but the largest,
 * each of those moves only twice, which is the least it can. */
static inline bool frame_stewart_is_proved(int disks, int pegs) {
    return pegs == 4 || disks < pegs;
}
