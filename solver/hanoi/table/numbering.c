#include "solver/hanoi/table/numbering.h"

#include <assert.h>

struct hanoi_numbering hanoi_numbering(int disks, int pegs) {
    assert(disks <= HANOI_NUMBERED_DISKS);
    struct hanoi_numbering numbering = {.disks = disks, .labels = pegs > disks ? disks + 1 : pegs};
    for (int highest = 0; highest < numbering.labels; highest++) {
        numbering.endings[0][highest] = 1;
    }
    for (int more = 1; more <= disks; more++) {
        const uint32_t *fewer = numbering.endings[more - 1];
        for (int highest = 0; highest < numbering.labels && highest <= disks - more; highest++) {
            uint32_t with_a_new_label = highest + 1 < numbering.labels ? fewer[highest + 1] : 0;
            numbering.endings[more][highest] =
                (uint32_t)(highest + 1) * fewer[highest] + with_a_new_label;
        }
    }
    return numbering;
}

uint32_t hanoi_number_of(const struct hanoi_numbering *numbering, const uint8_t *peg_of, int disks,
                         int goal_peg) {
    uint8_t label_of[HANOI_MAX_PEGS] = {0};
    uint64_t met = hanoi_peg_bit(goal_peg);
    uint32_t number = 0;
    int highest = 0;
    for (int disk = disks - 1; disk >= 0; disk--) {
        int peg = peg_of[disk];
        uint32_t step = numbering->endings[disk][highest];
        if (!(met & hanoi_peg_bit(peg))) {
            met |= hanoi_peg_bit(peg);
            label_of[peg] = (uint8_t)++highest;
        }
        number += label_of[peg] * step;
    }
    return number;
}

int hanoi_labels_of(const struct hanoi_numbering *numbering, uint32_t number, uint8_t *labels) {
    uint32_t highest = 0;
    for (int disk = numbering->disks - 1; disk >= 0; disk--) {
        uint32_t step = numbering->endings[disk][highest];
        uint32_t label = number / step;
        if (label > highest) {
            label = ++highest;
        }
        labels[disk] = (uint8_t)label;
        number -= label * step;
    }
    return (int)highest;
}
