/* With p pegs, C(level + p - 3, p - 3) disks are on each level, and a disk on a level moves
 * 2^level times. A tower fills the levels from the lowest. */
#include "solver/hanoi/frame_stewart.h"

#include "solver/hanoi/position.h"

#include <pthread.h>

static int next_level_size(int size, int level, int pegs) {
    return size * (level + pegs - 2) / (level + 1);
}

uint64_t frame_stewart_length(int disks, int pegs) {
    uint64_t length = 0;
    for (int level = 0, size = 1; disks > 0; level++) {
        length += (uint64_t)(disks < size ? disks : size) << level;
        disks -= size;
        size = next_level_size(size, level, pegs);
    }
    return length;
}

/* Before the largest disk first moves, every other disk leaves the first peg. Those that do so in a
 * single move need a peg each, since each is larger than the ones before it, and two pegs must stay
 * free for the largest. All the others move twice. The same holds after its last move. */
uint64_t frame_stewart_lower_bound(int disks, int pegs) {
    if (frame_stewart_is_proved(disks, pegs)) {
        return frame_stewart_length(disks, pegs);
    }
    uint64_t each_half = (uint64_t)(2 * (disks - 1) - (pegs - 2));
    return 2 * each_half + 1;
}

/* Filled once, then constant: a stream asks for one of these every few moves. */
static uint16_t tops[HANOI_MAX_PEGS + 1][HANOI_MAX_DISKS + 1];

/* The top moves twice, which lifts its disks one level: so each level has room for as many of the
 * top's disks as the level below holds. On three pegs that is all disks but one. */
static void fill_tops(void) {
    for (int pegs = HANOI_MIN_PEGS; pegs <= HANOI_MAX_PEGS; pegs++) {
        int disks = 0;
        for (int level = 0, below = 0, size = 1; disks < HANOI_MAX_DISKS; level++) {
            for (int i = 0; i < size && disks < HANOI_MAX_DISKS; i++, disks++) {
                tops[pegs][disks + 1] = (uint16_t)(tops[pegs][disks] + (i < below));
            }
            below = size;
            size = next_level_size(size, level, pegs);
        }
    }
}

int frame_stewart_top(int disks, int pegs) {
    static pthread_once_t filled = PTHREAD_ONCE_INIT;
    pthread_once(&filled, fill_tops);
    return tops[pegs][disks];
}
