#include "solver/hanoi/position.h"

#include <string.h>

struct hanoi_position hanoi_tower(int disks, int pegs, int peg) {
    struct hanoi_position position = {.disks = disks, .pegs = pegs};
    memset(position.peg_of, peg, (size_t)disks);
    return position;
}

bool hanoi_has_tower(const struct hanoi_position *position, int disks) {
    return disks == 0 || memcmp(position->peg_of, position->peg_of + 1, (size_t)disks - 1) == 0;
}

int hanoi_unsettled(const struct hanoi_position *a, const struct hanoi_position *b) {
    int disks = a->disks;
    while (disks > 0 && a->peg_of[disks - 1] == b->peg_of[disks - 1]) {
        disks--;
    }
    return disks;
}

int hanoi_top(const struct hanoi_position *position, int peg) {
    /* Three moves in four take one of the two smallest disks. */
    for (int disk = 0; disk < 2 && disk < position->disks; disk++) {
        if (position->peg_of[disk] == peg) {
            return disk;
        }
    }
    const uint8_t *top = memchr(position->peg_of, peg, (size_t)position->disks);
    return top ? (int)(top - position->peg_of) : HANOI_NO_DISK;
}

enum hanoi_fault hanoi_judge(enum hanoi_rules rules, const struct hanoi_position *position,
                             int from, int to, const int *disk) {
    if (from < 0 || from >= position->pegs || to < 0 || to >= position->pegs) {
        return HANOI_NO_SUCH_PEG;
    }
    if (from == to) {
        return HANOI_SAME_PEG;
    }
    int top = hanoi_top(position, from);
    if (top == HANOI_NO_DISK) {
        return HANOI_EMPTY_PEG;
    }
    if (disk && *disk != top) {
        return HANOI_WRONG_DISK;
    }
    if (!hanoi_allows(rules, position->pegs, from, to)) {
        return HANOI_AGAINST_RULES;
    }
    return top > 0 && hanoi_top(position, to) < top ? HANOI_LARGER_ON_SMALLER : HANOI_LEGAL;
}
