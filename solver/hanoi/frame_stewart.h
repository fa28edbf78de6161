/* The numbers behind the Frame–Stewart method, which carries a tower across four or more pegs: it
 * sets the top of the tower aside on a spare peg, carries the rest without that peg, and puts the
 * top back. The method is proved shortest for some sizes, and conjectured to be for all. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The result must fit: on three pegs, at most 64 disks. */
uint64_t frame_stewart_length(int disks, int pegs);

/* How many of a tower's disks (two or more) are set aside while the rest move. */
int frame_stewart_top(int disks, int pegs);

/* Bousch proved the method shortest on four pegs. On more pegs it is proved only while its length
 * equals frame_stewart_lower_bound. */
static inline bool frame_stewart_is_proved(int disks, int pegs) {
    return pegs == 4 || disks <= pegs * (pegs - 1) / 2;
}

/* A number of moves that carrying a tower across four or more pegs is proved to need. */
uint64_t frame_stewart_lower_bound(int disks, int pegs);
